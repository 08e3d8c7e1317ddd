#pragma once

/// Does to the calling thread's values what the end of a thread does.
void destroyKeyValues();
