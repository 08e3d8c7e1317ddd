#include "Flow.h"

#include <utility>

Flow::Node Flow::add(uint8_t marks) {
  nodes.emplace_back().marks = marks;
  return nodes.size() - 1;
}

void Flow::addFunction(Node node, unsigned function) {
  if (nodes[node].functions.test_and_set(function))
    wake(node);
}

void Flow::addMarks(Node node, uint8_t marks) {
  if ((nodes[node].marks | marks) == nodes[node].marks)
    return;
  nodes[node].marks |= marks;
  wake(node);
}

void Flow::connect(Node from, Node to) {
  Entry &entry = nodes[from];
  if (!from || !to || from == to || (!entry.next.empty() && entry.next.back() == to))
    return;
  entry.next.push_back(to);
  if (entry.marks || !entry.functions.empty())
    wake(from);
}

void Flow::wake(Node node) {
  if (!std::exchange(nodes[node].isWaiting, true))
    waiting.push_back(node);
}

void Flow::solve() {
  while (!waiting.empty()) {
    for (const Node node : std::exchange(waiting, {})) {
      Entry &entry = nodes[node];
      entry.isWaiting = false;
      for (const Node next : entry.next) {
        addMarks(next, entry.marks);
        if (nodes[next].functions |= entry.functions)
          wake(next);
      }
    }
  }
}
