// A plugin for qemu-user, which counts from the first instruction of main on:
//   QEMU_PLUGIN=count.so,main=ADDRESS,out=FILE
// At exit it adds to FILE a line with the instructions and the two estimates of cycles, and to
// FILE.blocks the address, length and count of each block.

#include "../qemu-plugin.h"
#include "processors.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int qemu_plugin_version = 1;

typedef struct Block {
  struct Block *earlier;
  uint64_t address, count;
  size_t length;
  Operation operations[];
} Block;

static Block *latest, *running;
static uint64_t main_address, instructions, r4400, r10000;
static char *out;

// Only the next block shows whether the branch of this one was taken.
static void finish(Block *block, uint64_t next) {
  const bool has_jumped = next != block->address + 4 * block->length;
  for (size_t i = 0; i < block->length; i++) {
    const Operation operation = block->operations[i];
    const bool is_taken = has_jumped && (operation.kind == BRANCH || operation.kind == JUMP);
    r4400 = run_on_r4400(operation, is_taken);
    r10000 = run_on_r10000(operation, is_taken, block->address + 4 * i);
  }
  block->count++;
  instructions += block->length;
}

static void on_execute(unsigned processor, void *data) {
  Block *block = data;
  if (running)
    finish(running, block->address);
  if (running || block->address == main_address)
    running = block;
}

static void on_translate(uint64_t id, struct qemu_plugin_tb *translated) {
  const size_t length = qemu_plugin_tb_n_insns(translated);
  Block *block = malloc(sizeof(Block) + length * sizeof(Operation));
  *block = (Block){latest, qemu_plugin_tb_vaddr(translated), 0, length};
  for (size_t i = 0; i < length; i++) {
    const uint8_t *b = qemu_plugin_insn_data(qemu_plugin_tb_get_insn(translated, i));
    block->operations[i] = decode((uint32_t)b[0] << 24 | b[1] << 16 | b[2] << 8 | b[3]);
  }
  qemu_plugin_register_vcpu_tb_exec_cb(translated, on_execute, 0, latest = block);
}

static FILE *append_to(const char *suffix) {
  char path[strlen(out) + strlen(suffix) + 1];
  FILE *file = fopen(strcat(strcpy(path, out), suffix), "a");
  if (!file)
    perror(path), abort();
  return file;
}

static void on_end(uint64_t id, void *data) {
  FILE *totals = append_to(""), *blocks = append_to(".blocks");
  fprintf(totals, "%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", instructions, r4400, r10000);
  for (const Block *block = latest; block; block = block->earlier)
    if (block->count)
      fprintf(blocks, "%" PRIx64 " %zu %" PRIu64 "\n", block->address, block->length, block->count);
  fclose(totals);
  fclose(blocks);
}

int qemu_plugin_install(uint64_t id, const void *information, int count, char **arguments) {
  for (int i = 0; i < count; i++)
    if (strncmp(arguments[i], "out=", 4) == 0)
      out = strdup(arguments[i] + 4);
    else
      sscanf(arguments[i], "main=%" SCNx64, &main_address);
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
  qemu_plugin_register_atexit_cb(id, on_end, NULL);
  return out && main_address ? 0 : -1;
}
