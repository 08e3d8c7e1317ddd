// A Lua module. It calls into the interpreter that loads it, and raises errors through it.
#include <lauxlib.h>
#include <lua.h>

static const char *const kind = "counter";

static int add(lua_State *state) {
  lua_Number *total = luaL_checkudata(state, 1, kind);
  lua_pushnumber(state, *total += luaL_checknumber(state, 2));
  return 1;
}

static int create(lua_State *state) {
  *(lua_Number *)lua_newuserdatauv(state, sizeof(lua_Number), 0) = 0;
  luaL_setmetatable(state, kind);
  return 1;
}

static int twice(lua_State *state) {
  lua_Integer value = luaL_checkinteger(state, 2);
  for (int i = 0; i < 2; i++) {
    lua_pushvalue(state, 1);
    lua_pushinteger(state, value);
    lua_call(state, 1, 1);
    value = lua_tointeger(state, -1);
  }
  return 1;
}

int luaopen_counter(lua_State *state) {
  static const luaL_Reg methods[] = {{"add", add}, {NULL, NULL}};
  static const luaL_Reg functions[] = {{"new", create}, {"twice", twice}, {NULL, NULL}};
  luaL_newmetatable(state, kind);
  luaL_newlib(state, methods);
  lua_setfield(state, -2, "__index");
  luaL_newlib(state, functions);
  return 1;
}
