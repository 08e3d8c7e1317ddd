// A plugin for qemu-user, for a 32-bit program: QEMU_PLUGIN=pages.so,main=ADDRESS
// At exit it prints the instructions up to main, all the instructions, and the
// pages of 4 KiB that were touched and written.

#include "qemu-plugin.h"
#include <inttypes.h>
#include <stdio.h>

int qemu_plugin_version = 1;

enum { PAGE_BITS = 12, PAGES = 1 << (32 - PAGE_BITS) };

static bool touched[PAGES], written[PAGES];
static uint64_t main_address, instructions, at_main;

static void on_access(unsigned processor, uint32_t kind, uint64_t address, void *data) {
  touched[(uint32_t)address >> PAGE_BITS] = true;
  written[(uint32_t)address >> PAGE_BITS] |= qemu_plugin_mem_is_store(kind);
}

static void on_block(unsigned processor, void *length) { instructions += (uintptr_t)length; }

static void on_main(unsigned processor, void *data) { at_main = instructions; }

static void on_translate(uint64_t id, struct qemu_plugin_tb *block) {
  const uint64_t address = qemu_plugin_tb_vaddr(block);
  const size_t length = qemu_plugin_tb_n_insns(block);
  touched[(uint32_t)address >> PAGE_BITS] = true;
  if (address == main_address)
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_main, 0, NULL);
  qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, 0, (void *)length);
  for (size_t i = 0; i < length; i++)
    qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(block, i), on_access, 0,
                                     QEMU_PLUGIN_MEM_RW, NULL);
}

static int count(const bool *pages) {
  int sum = 0;
  for (int i = 0; i < PAGES; i++)
    sum += pages[i];
  return sum;
}

static void on_end(uint64_t id, void *data) {
  printf("%" PRIu64 " %" PRIu64 " %d %d\n", at_main, instructions, count(touched), count(written));
  fflush(stdout);
}

int qemu_plugin_install(uint64_t id, const void *information, int count, char **arguments) {
  for (int i = 0; i < count; i++)
    sscanf(arguments[i], "main=%" SCNx64, &main_address);
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
  qemu_plugin_register_atexit_cb(id, on_end, NULL);
  return main_address ? 0 : -1;
}
