int provided = 42;
