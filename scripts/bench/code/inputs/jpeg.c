// Reads a JPEG image, and writes it again in several ways.
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

int main(void) {
  struct jpeg_error_mgr errors;
  struct jpeg_decompress_struct in = {.err = jpeg_std_error(&errors)};
  jpeg_create_decompress(&in);
  jpeg_stdio_src(&in, stdin);
  jpeg_read_header(&in, TRUE);
  jpeg_start_decompress(&in);
  JSAMPROW *rows = calloc(in.output_height, sizeof *rows);
  for (JDIMENSION y = 0; y < in.output_height; y++) {
    rows[y] = calloc(in.output_width, in.output_components);
    jpeg_read_scanlines(&in, &rows[y], 1);
  }

  for (int way = 0; way < 2; way++) {
    struct jpeg_compress_struct out = {.err = &errors};
    jpeg_create_compress(&out);
    jpeg_stdio_dest(&out, stdout);
    out.image_width = in.output_width;
    out.image_height = in.output_height;
    out.input_components = in.output_components;
    out.in_color_space = in.out_color_space;
    jpeg_set_defaults(&out);
    if (way == 1)
      jpeg_simple_progression(&out);
    jpeg_start_compress(&out, TRUE);
    jpeg_write_scanlines(&out, rows, out.image_height);
    jpeg_finish_compress(&out);
  }
  return 0;
}
