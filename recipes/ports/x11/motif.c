// Shows a text widget, edits its text, and finds a word in it.
#include <Xm/Text.h>
#include <assert.h>
#include <string.h>

int main(int argc, char **argv) {
  XtAppContext application;
  Widget top = XtVaAppInitialize(&application, "Test", NULL, 0, &argc, argv, NULL, NULL);
  Widget text = XmCreateScrolledText(top, "text", NULL, 0);
  XtManageChild(text);
  XtRealizeWidget(top);
  XmTextSetString(text, "one three");
  XmTextInsert(text, 4, "two ");
  XmUpdateDisplay(text);
  XmTextPosition place;
  assert(XmTextFindString(text, 0, "three", XmTEXT_FORWARD, &place) && place == 8);
  return strcmp(XmTextGetString(text), "one two three");
}
