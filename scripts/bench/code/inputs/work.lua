-- Calls, tables, strings, closures, reals and the collector, in about equal parts.
local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
print(fibonacci(22))

local function tree(depth) return depth == 0 and {} or { tree(depth - 1), tree(depth - 1) } end
local function nodes(t) return t[1] and 1 + nodes(t[1]) + nodes(t[2]) or 1 end
print(nodes(tree(12)))

local numbers, state = {}, 1
for i = 1, 3000 do
  state = (state * 1103515245 + 12345) % 2147483648
  numbers[i] = state % 10007
end
table.sort(numbers, function(a, b) return a > b end)
print(numbers[1], numbers[1500])

local counts, distinct = {}, 0
for word in table.concat(numbers, " word "):gsub("%d", "<%0>"):gmatch("%S+") do
  if not counts[word] then distinct = distinct + 1 end
  counts[word] = (counts[word] or 0) + 1
end
print(distinct)

local inside = 0
for y = -1, 1, 0.05 do
  for x = -2, 1, 0.05 do
    local re, im, turns = 0.0, 0.0, 0
    while turns < 30 and re * re + im * im < 4 do
      re, im, turns = re * re - im * im + x, 2 * re * im + y, turns + 1
    end
    if turns == 30 then inside = inside + 1 end
  end
end
print(inside)

local sum = 0
for value in coroutine.wrap(function() for i = 1, 3000 do coroutine.yield(i) end end) do
  sum = sum + load("return " .. value % 10 .. " + 1")()
end
print(sum)
