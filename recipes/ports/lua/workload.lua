-- Exercises each of Lua's libraries, and the C module that its argument names.
local checks = 0
local function same(actual, expected)
  checks = checks + 1
  if actual ~= expected then error(("got %s, not %s"):format(actual, expected), 2) end
end

-- A C module, loaded at run time.
package.cpath = arg[1]:gsub("counter", "?")
local counter = require "counter"
local total = counter.new()
total:add(1.5)
same(total:add(2), 3.5)
same(counter.twice(function(n) return n * 1000003 end, 7), 7000042000063)
same(select(2, pcall(total.add, total, "x")):match "number expected", "number expected")

-- Numbers and their text.
same(math.maxinteger + 1, math.mininteger)
same(-7 // 2 .. " " .. -7 % 2 .. " " .. 5.5 % -2, "-4 1 -0.5")
same(("%d %x"):format(1 << 62, -1), "4611686018427387904 ffffffffffffffff")
same(("%a %.3f %g %5.1e"):format(0.75, 2 / 3, 1e100, 12345.678), "0x1.8p-1 0.667 1e+100 1.2e+04")
same(tonumber "0x.8p3" + tonumber "1e-2", 4.01)
same(tostring(2^53) .. " " .. tostring(1 / 0), "9.007199254741e+15 inf")
same(math.tointeger(2.0^40), 1099511627776)
same(math.log(1024, 2), 10)
same(math.abs(math.atan(1, 1) * 4 - math.pi) < 1e-15, true)
same(string.pack(">i8d", -2, 1.5):byte(8), 254)
same(string.unpack("<d", string.pack("<d", math.pi)), math.pi)

-- A sieve, a sort, and a checksum whose answer is published.
local composite, primes = {}, {}
for n = 2, 200000 do
  if not composite[n] then
    primes[#primes + 1] = n
    for multiple = n * n, 200000, n do composite[multiple] = true end
  end
end
same(#primes, 17984)
table.sort(primes, function(a, b) return a > b end)
same(primes[1], 199999)
local crc = 0xffffffff
for _, byte in ipairs { ("123456789"):byte(1, -1) } do
  crc = crc ~ byte
  for _ = 1, 8 do crc = crc >> 1 ~ 0xedb88320 & -(crc & 1) end
end
same(crc ~ 0xffffffff, 0xcbf43926)

-- Strings.
same(("one two"):gsub("(%w+) (%w+)", "%2 %1"):upper(), "TWO ONE")
same(utf8.len "größer", 6)
same(utf8.char(0x20ac), "\xe2\x82\xac")
same(load(string.dump(load "return ... * 2"))(21), 42)

-- Errors, coroutines and the collector.
local function recurse(depth) return 1 + recurse(depth + 1) end
same(select(2, pcall(recurse, 1)):match "stack overflow", "stack overflow")
local squares = coroutine.wrap(function()
  for n = 1, 1000 do pcall(coroutine.yield, n * n) end
end)
local sum = 0
for _ = 1, 1000 do sum = sum + squares() end
same(sum, 333833500)
local function tree(depth) return depth == 0 and {} or { tree(depth - 1), tree(depth - 1) } end
local collected = 0
for _ = 1, 20 do setmetatable(tree(12), { __gc = function() collected = collected + 1 end }) end
collectgarbage()
same(collected >= 19, true)

-- Files and time.
-- Windows's tmpfile wants the root of the drive, and its strftime is that of C89.
local isWindows = package.config:sub(1, 1) == "\\"
local file <close> = assert(isWindows and io.open("workload.tmp", "w+b") or io.tmpfile())
file:write("first\n", 2.5, " ", 1 << 40, "\n", ("x"):rep(100000))
same(file:seek "end", 100024)
file:seek "set"
same(table.concat({ file:read("l", "n", "n") }, "|"), "first|2.5|1099511627776")
same(select(3, io.open "no/such/file"), 2)
same(os.date(isWindows and "!%Y-%m-%d %H:%M:%S %a" or "!%F %T %a", 1000000000), "2001-09-09 01:46:40 Sun")
same(os.time(os.date("*t", 1000000000)), 1000000000)

print(checks .. " checks passed")
