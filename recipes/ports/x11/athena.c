// Shows a button, and presses it by its own actions.
#include <X11/Intrinsic.h>
#include <X11/Shell.h>
#include <X11/StringDefs.h>

#include <X11/Xaw/Command.h>

static int presses;

static void count(Widget button, XtPointer own, XtPointer given) { presses++; }

int main(int argc, char **argv) {
  XtAppContext application;
  Widget top = XtOpenApplication(&application, "Test", NULL, 0, &argc, argv, NULL,
                                 applicationShellWidgetClass, NULL, 0);
  Widget button = XtVaCreateManagedWidget("Press", commandWidgetClass, top, NULL);
  XtAddCallback(button, XtNcallback, count, NULL);
  XtRealizeWidget(top);
  XtCallActionProc(button, "set", NULL, NULL, 0);
  XtCallActionProc(button, "notify", NULL, NULL, 0);
  XSync(XtDisplay(top), False);
  return presses != 1;
}
