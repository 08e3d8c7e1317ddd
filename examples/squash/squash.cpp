#include "squash.h"

#include <stdexcept>
#include <zlib.h>

using Coder = int(Bytef *, uLongf *, const Bytef *, uLong);

static std::string apply(Coder coder, const std::string &input, uLongf room) {
  std::string output(room, '\0');
  int status = coder(reinterpret_cast<Bytef *>(&output[0]), &room,
                     reinterpret_cast<const Bytef *>(input.data()), input.size());
  if (status != Z_OK)
    throw std::runtime_error(zError(status));
  output.resize(room);
  return output;
}

std::string squash(const std::string &text) {
  return apply(compress, text, compressBound(text.size()));
}

std::string unsquash(const std::string &data, std::size_t size) {
  return apply(uncompress, data, size);
}
