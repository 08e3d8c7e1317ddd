#pragma once

#include <string>

/// Compresses text with zlib.
std::string squash(const std::string &text);

/// Undoes squash. Throws std::runtime_error if the data is damaged.
std::string unsquash(const std::string &data, std::size_t size);
