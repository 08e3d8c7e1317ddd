int fetch(int *cell) { return *cell; } // fetch
