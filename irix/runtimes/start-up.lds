/* The code that runs before main starts a page, so that it takes few of them. Most of it sets up the
   standard streams and the classic locale. A pattern that matches nothing does no harm. */
OVERWRITE_SECTIONS {
  .text : ALIGN(4096) {
    *crtbegin*(.text .text.*)
    *(.text._GLOBAL__* .text.startup .text.startup.*)
    *object_registry.c.o(.text .text.*)
    *cxa_guard.cpp.o(.text .text.*)

    *(.text.*DoIOSInitC* .text.*8ios_base4InitC* .text.*8ios_base4initE*)
    *(.text.*15basic_streambufI?NS_11char_traitsI?EEEC2Ev)
    *(.text.*__stdoutbufI?EC2* .text.*__stdinbufI?E5imbue*)

    *(.text.*__call_once* .text.*6locale2id5__get* .text.*__sso_allocator*__appendE?)
    *(.text.*6locale5__impC2E? .text.*6locale5__imp7install* .text.*6locale7classicEv)
    *(.text.*6localeC2Ev .text.*6localeC2ERKS0_ .text.*6localeD2Ev .text.*6locale9use_facet*)
    *(.text.*5ctypeIcEC2* .text.*8numpunctI?EC2E? .text.*7codecvtIwc*EC2E?)
    *(.text.*7codecvtI?c*do_encoding* .text.*7codecvtI?c*do_always_noconv*)

    *(.text.__xtc_characters .text.__xtc_longest_character .text.__xtc_mbtowc)
    *(.text.__xtc_names_utf8 .text.__xtc_with_region .text.newlocale .text.uselocale)

    *(.text .text.*)
  }
}
