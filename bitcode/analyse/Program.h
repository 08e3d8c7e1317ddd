// What the modules of a program say of its calls. It holds nothing of LLVM's IR, so each module is
// read and freed in turn, and two may define one name, as a program and its library can.
#pragma once

#include "Flow.h"
#include "llvm/ADT/StringMap.h"
#include <deque>
#include <map>
#include <string>

/// The types of a result and of the parameters, a letter for each. It ends with a dot for `...`.
using Signature = std::string;

struct Place {
  /// An index into Program::files, or -1.
  int file = -1;
  unsigned line = 0;
};

struct Routine {
  std::string symbol;
  Signature signature;
  Place place;
  /// Its instructions, in the bitcode.
  size_t size = 0;
  bool isDefined = false, hasBody = false, isLocal = false;
  /// It is used, and not weakly.
  bool isNeeded = false;
  /// Its address is used somewhere other than in a table of virtual functions.
  bool isAddressTaken = false;
  /// The function that this is another name of, or its own index.
  unsigned same = 0;
  Flow::Node address = 0, result = 0;
  std::vector<Flow::Node> parameters;
};

/// A call, with the nodes of what goes in and comes out.
struct Site {
  unsigned caller;
  Place place;
  /// An index into Program::routines, or -1 for a call through `pointer`.
  int callee = -1;
  Flow::Node pointer = 0, result = 0;
  Signature signature;
  /// The index of each argument that could be a function, and its node.
  llvm::SmallVector<std::pair<unsigned, Flow::Node>, 2> arguments;
  /// The fields of the objects whose addresses are passed, if the callee may be outside.
  std::vector<Flow::Node> lent;
  /// For a virtual call, the index in the table; otherwise -1.
  int slot = -1;
  /// The class of a virtual call, if the compiler has recorded it.
  std::string owner;
};

/// The part of a table of virtual functions that an object points at.
struct VirtualTable {
  /// The classes that an object with this table can be used as. It is empty if they are unknown.
  std::vector<std::string> owners;
  /// The symbol of its class's type_info.
  std::string typeInfo;
  /// Indices into Program::routines, or -1.
  std::vector<int> slots;
};

/// A field of a structure, in all the objects of its type.
struct Field {
  Flow::Node node = 0;
  bool isRead = false;
};

struct Variable {
  Flow::Node node = 0;
  bool isDefined = false, isNeeded = false;
  std::vector<std::pair<unsigned, Place>> uses;
};

struct Program {
  Program() : stored(flow.add()), loaded(flow.add(FromAnywhere)) {}

  /// The function of that symbol, which is added if it is new.
  unsigned routineCalled(llvm::StringRef symbol);
  unsigned addLocalRoutine(llvm::StringRef symbol);
  Flow::Node addressOf(unsigned routine);
  Flow::Node resultOf(unsigned routine);
  Flow::Node parameterOf(unsigned routine, unsigned index);
  int fileCalled(llvm::StringRef name);

  /// Lets a place be read and written through pointers whose targets are unknown.
  void expose(Flow::Node place);

  Flow flow;
  /// What is stored through such a pointer, and what is loaded through one.
  const Flow::Node stored, loaded;

  std::deque<Routine> routines;
  llvm::StringMap<unsigned> routineIndices;
  std::vector<Site> sites;
  /// Constructors and destructors.
  std::vector<unsigned> roots;
  std::vector<VirtualTable> tables;
  /// The bases of each class that the bitcode defines, by the symbols of their type_info.
  llvm::StringMap<std::vector<std::string>> bases;
  /// By the structure and the offset.
  std::map<std::pair<std::string, uint64_t>, Field> fields;
  /// Those that other modules can name.
  llvm::StringMap<Variable> variables;
  std::vector<std::string> files;
  llvm::StringMap<int> fileIndices;
};
