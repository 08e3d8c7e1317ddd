// Which functions each call may reach, where the call does not name one.
#pragma once

#include "Program.h"

enum class Evidence { Traced, Flow, Class, Type };

struct Candidates {
  /// Indices into Program::routines, in order.
  std::vector<unsigned> functions;
  Evidence evidence;
  /// The pointer may also be what dlsym has found.
  bool isOpen = false;
  /// How many functions whose address is taken have the type of the call.
  size_t ofType = 0;
  bool operator<(const Candidates &other) const {
    return std::tie(evidence, isOpen, ofType, functions) <
           std::tie(other.evidence, other.isOpen, other.ofType, other.functions);
  }
};

/// For each site: what a call through a pointer may reach, or what a function that has no bitcode
/// may call back. With `hasOtherCallers`, such code may also call whatever the program exports.
std::vector<Candidates> findCallees(Program &program, bool hasOtherCallers);
