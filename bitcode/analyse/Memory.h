// Gives each address in a module the node that stands for what is stored there. A field of a
// structure has one node for all objects of its type, and a variable has its own. Any other address
// could lead to whatever has had its own address taken.
#pragma once

#include "Program.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

class Memory {
public:
  /// Without `trustsNames`, structures of one layout count as one, as LLVM's linker may have made
  /// them.
  Memory(Program &program, const llvm::Module &module, bool trustsNames)
      : program(program), layout(module.getDataLayout()), trustsNames(trustsNames) {}

  /// Whether a value of this type can have the address of a function in it.
  bool canHoldAddress(llvm::Type *type) const;

  Flow::Node load(const llvm::Value *address, llvm::Type *type);
  void store(Flow::Node value, const llvm::Value *address, llvm::Type *type);
  void copy(const llvm::Value *from, const llvm::Value *to);

  /// Notes an address that goes where it cannot be followed.
  void escape(const llvm::Value *address);

  /// Notes that one pointer is used as both of these structures.
  void overlay(llvm::Type *one, llvm::Type *other);

  /// The nodes of all that is within the object at an address, if its type is known.
  std::vector<Flow::Node> contentsOf(const llvm::Value *address);

  /// Stores a value at an offset within a global variable.
  void initialise(const llvm::GlobalVariable &variable, uint64_t offset, Flow::Node value);

  /// The variables of a function are forgotten with its body.
  void leaveFunction() { locals.clear(); }

  Variable &variableOf(const llvm::GlobalVariable &global);

private:
  /// An address within an object of a known type.
  struct Object {
    llvm::Type *type = nullptr;
    uint64_t offset = 0;
    /// The variable, if the object is one.
    const llvm::Value *variable = nullptr;
    /// The type of what the address was computed to point at.
    llvm::Type *pointee = nullptr;
  };

  using Nodes = llvm::SmallVector<Flow::Node, 2>;

  Object objectAt(const llvm::Value *address);
  Object objectAfter(const llvm::GEPOperator &step);
  Flow::Node nodeAt(const Object &object, uint64_t further, bool isRead);
  Nodes nodesIn(const Object &object, uint64_t size, bool isRead);
  Flow::Node fieldOf(llvm::StructType *type, uint64_t offset, bool isRead);
  Flow::Node ownNodeOf(const llvm::Value *variable);
  const std::vector<uint64_t> &offsetsIn(llvm::Type *type);
  void join(const Object &one, const Object &other);
  std::string keyOf(llvm::Type *type);

  Program &program;
  const llvm::DataLayout &layout;
  const bool trustsNames;
  llvm::DenseMap<std::pair<llvm::Type *, uint64_t>, Field *> fields;
  llvm::DenseMap<const llvm::Value *, Flow::Node> locals, statics;
  std::map<llvm::Type *, std::vector<uint64_t>> offsets;
  llvm::DenseSet<std::tuple<llvm::Type *, uint64_t, llvm::Type *>> joined;
  llvm::DenseSet<Flow::Node> exposed;
};
