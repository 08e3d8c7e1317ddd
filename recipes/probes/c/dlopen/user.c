/* Nothing links the plugin, so only RTLD_GLOBAL can make this visible. */
int plugin_add(int amount);

int user_add_ten(void) { return plugin_add(10); }
