// Fills outlines of known areas, and compares those with the ink that FreeType puts down.
#include <ft2build.h>
#include <stdio.h>
#include <stdlib.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum { SIDE = 64, UNIT = 64 };

static int covers(FT_Library library, char middle, long area) {
  FT_Vector points[] = {{2 * UNIT, 2 * UNIT}, {32 * UNIT, 62 * UNIT}, {62 * UNIT, 2 * UNIT}};
  char tags[] = {FT_CURVE_TAG_ON, middle, FT_CURVE_TAG_ON};
  short last = 2;
  FT_Outline outline = {1, 3, points, tags, &last, 0};
  unsigned char pixels[SIDE * SIDE] = {0};
  FT_Bitmap bitmap = {SIDE, SIDE, SIDE, pixels, 256, FT_PIXEL_MODE_GRAY};
  if (FT_Outline_Get_Bitmap(library, &outline, &bitmap))
    return 0;
  long ink = 0;
  for (int at = 0; at < SIDE * SIDE; at++)
    ink += pixels[at];
  printf("%ld pixels, for an area of %ld\n", ink / 255, area);
  return labs(ink / 255 - area) <= area / 100;
}

int main(void) {
  FT_Library library;
  // A parabola covers two thirds of the triangle of its three points.
  return FT_Init_FreeType(&library) || !covers(library, FT_CURVE_TAG_ON, 1800) ||
         !covers(library, FT_CURVE_TAG_CONIC, 1200);
}
