// Takes a size from the resources, shows a window of it, and leaves the loop by a timer.
#include <X11/Intrinsic.h>
#include <X11/Shell.h>
#include <X11/StringDefs.h>

static void leave(XtPointer application, XtIntervalId *timer) { XtAppSetExitFlag(application); }

int main(int argc, char **argv) {
  XtAppContext application;
  String resources[] = {"*width: 123", "*height: 45", NULL};
  Widget top = XtOpenApplication(&application, "Test", NULL, 0, &argc, argv, resources,
                                 applicationShellWidgetClass, NULL, 0);
  XtRealizeWidget(top);
  XtAppAddTimeOut(application, 100, leave, application);
  XtAppMainLoop(application);
  XWindowAttributes shown;
  XGetWindowAttributes(XtDisplay(top), XtWindow(top), &shown);
  return !(shown.width == 123 && shown.map_state == IsViewable);
}
