#include "Memory.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace {

bool isUnion(const StructType *type) {
  return type->hasName() && type->getName().starts_with("union.");
}

Type *elementOf(Type *type) {
  while (type->isArrayTy())
    type = type->getArrayElementType();
  return type;
}

/// Bytes may hold anything, so that a buffer says nothing of what is in it.
bool isTyped(Type *type) {
  Type *element = elementOf(type);
  return element->isSized() && (element->isStructTy() || !element->isIntegerTy(8));
}

} // namespace

bool Memory::canHoldAddress(Type *type) const {
  if (type->isAggregateType() || type->isVectorTy())
    return any_of(type->subtypes(), [&](Type *part) { return canHoldAddress(part); });
  return type->isPointerTy() ||
         (type->isIntegerTy() && type->getIntegerBitWidth() >= layout.getPointerSizeInBits());
}

Memory::Object Memory::objectAt(const Value *address) {
  if (const auto *call = dyn_cast<IntrinsicInst>(address);
      call && call->getIntrinsicID() == Intrinsic::threadlocal_address)
    address = call->getArgOperand(0);
  if (const auto *step = dyn_cast<GEPOperator>(address))
    return objectAfter(*step);
  const auto *local = dyn_cast<AllocaInst>(address);
  const auto *global = dyn_cast<GlobalVariable>(address);
  Type *type = local ? local->getAllocatedType() : global ? global->getValueType() : nullptr;
  return type && isTyped(type) ? Object{type, 0, address, type} : Object{};
}

/// An index that is not constant counts as 0, so all the elements of an array are one.
Memory::Object Memory::objectAfter(const GEPOperator &step) {
  Type *type = step.getSourceElementType();
  Object base = objectAt(step.getPointerOperand());
  if (!isTyped(type)) {
    // Constant expressions give a field of a variable in bytes.
    APInt bytes(layout.getIndexTypeSizeInBits(step.getType()), 0);
    if (!base.type || !step.accumulateConstantOffset(layout, bytes) || bytes.isNegative() ||
        base.offset + bytes.getZExtValue() >= layout.getTypeAllocSize(base.type)) {
      escape(step.getPointerOperand());
      return {};
    }
    return {base.type, base.offset + bytes.getZExtValue(), base.variable, nullptr};
  }
  uint64_t offset = 0;
  for (auto each = gep_type_begin(step); each != gep_type_end(step); ++each)
    if (StructType *structure = each.getStructTypeOrNull())
      offset += layout.getStructLayout(structure)->getElementOffset(
          cast<Constant>(each.getOperand())->getUniqueInteger().getZExtValue());

  auto *structure = dyn_cast<StructType>(elementOf(type));
  // clang reads a structure that is passed in registers through a type that has no name.
  if (base.type && (!structure || structure->isLiteral()))
    return {base.type, base.offset + offset, base.variable, step.getResultElementType()};
  if (!structure)
    return {};
  if (base.type && (!base.pointee || elementOf(base.pointee) != structure))
    join(base, {structure});
  return {structure, offset, nullptr, step.getResultElementType()};
}

/// The innermost structure decides, so that a field is the same wherever its structure lies.
Flow::Node Memory::nodeAt(const Object &object, uint64_t further, bool isRead) {
  StructType *owner = nullptr;
  uint64_t offset = object.offset + further, fieldOffset = 0;
  for (Type *type = object.type;;) {
    type = elementOf(type);
    auto *structure = dyn_cast<StructType>(type);
    const uint64_t size = layout.getTypeAllocSize(type);
    if (!structure || size == 0)
      break;
    offset %= size;
    // Nothing says what a union's other members are, so all of it is one field.
    if (owner = structure, fieldOffset = 0; isUnion(structure))
      break;
    const StructLayout *places = layout.getStructLayout(structure);
    const unsigned index = places->getElementContainingOffset(offset);
    offset -= fieldOffset = places->getElementOffset(index);
    type = structure->getElementType(index);
  }
  if (owner)
    return fieldOf(owner, fieldOffset, isRead);
  return object.variable ? ownNodeOf(object.variable) : 0;
}

Flow::Node Memory::fieldOf(StructType *type, uint64_t offset, bool isRead) {
  Field *&field = fields[{type, offset}];
  if (!field)
    field = &program.fields[{keyOf(type), offset}];
  if (!field->node) {
    field->node = program.flow.add(FromField);
    // A pointer to a structure is also one to its first field. A type with no name is not the one
    // that the rest of the program knows the object by.
    if (offset == 0 || type->isLiteral())
      program.expose(field->node);
  }
  field->isRead |= isRead;
  return field->node;
}

std::string Memory::keyOf(Type *type) {
  auto *structure = dyn_cast<StructType>(type);
  if (structure && structure->hasName() && trustsNames) {
    // The name is followed by a number where two types have it, and by "base" without padding.
    const auto [kind, rest] = structure->getName().split('.');
    if (!rest.starts_with("anon"))
      return rest.split('.').first.str();
  }
  std::string key = std::to_string(layout.getTypeAllocSize(type));
  if (structure && structure->getName().contains(".base"))
    key = std::to_string(alignTo(layout.getTypeAllocSize(type), layout.getPointerSize()));
  for (uint64_t offset : offsetsIn(type))
    key += " " + std::to_string(offset);
  return key;
}

Flow::Node Memory::ownNodeOf(const Value *variable) {
  const auto *global = dyn_cast<GlobalVariable>(variable);
  Flow::Node &node = !global                     ? locals[variable]
                     : global->hasLocalLinkage() ? statics[variable]
                                                 : variableOf(*global).node;
  return node = node ?: program.flow.add();
}

Variable &Memory::variableOf(const GlobalVariable &global) {
  return program.variables[GlobalValue::dropLLVMManglingEscape(global.getName())];
}

/// Where a type can hold an address. Of an array, only the first element is listed.
const std::vector<uint64_t> &Memory::offsetsIn(Type *type) {
  const auto [entry, isNew] = offsets.try_emplace(type = elementOf(type));
  std::vector<uint64_t> &list = entry->second;
  auto *structure = dyn_cast<StructType>(type);
  if (!isNew || !type->isSized())
    return list;
  if (structure ? isUnion(structure) : canHoldAddress(type))
    list.push_back(0);
  else if (structure)
    for (const auto &[index, part] : enumerate(structure->elements()))
      for (uint64_t inner : offsetsIn(part))
        list.push_back(layout.getStructLayout(structure)->getElementOffset(index) + inner);
  return list;
}

Memory::Nodes Memory::nodesIn(const Object &object, uint64_t size, bool isRead) {
  Nodes nodes = {nodeAt(object, 0, isRead)};
  const uint64_t step = layout.getPointerSize();
  for (uint64_t further = step; further + step <= size; further += step)
    nodes.push_back(nodeAt(object, further, isRead));
  return nodes;
}

Flow::Node Memory::load(const Value *address, Type *type) {
  const Object object = objectAt(address);
  if (!object.type)
    return program.loaded;
  const Nodes nodes = nodesIn(object, layout.getTypeStoreSize(type), true);
  if (nodes.size() == 1)
    return nodes[0];
  const Flow::Node whole = program.flow.add();
  for (const Flow::Node node : nodes)
    program.flow.connect(node, whole);
  return whole;
}

void Memory::store(Flow::Node value, const Value *address, Type *type) {
  const Object object = objectAt(address);
  if (!object.type)
    return program.flow.connect(value, program.stored);
  for (const Flow::Node node : nodesIn(object, layout.getTypeStoreSize(type), false))
    program.flow.connect(value, node);
}

void Memory::initialise(const GlobalVariable &variable, uint64_t offset, Flow::Node value) {
  program.flow.connect(value, nodeAt({variable.getValueType(), offset, &variable}, 0, false));
}

/// Makes the two the same bytes, as far as `other` reaches.
void Memory::join(const Object &one, const Object &other) {
  if (elementOf(one.type)->isStructTy() &&
      !joined.insert({one.type, one.offset, other.type}).second)
    return;
  for (uint64_t offset : offsetsIn(other.type)) {
    if (one.offset + offset >= layout.getTypeAllocSize(one.type) && offset > 0)
      break;
    const Flow::Node a = nodeAt(one, offset, false), b = nodeAt(other, offset, false);
    program.flow.connect(a, b);
    program.flow.connect(b, a);
  }
}

void Memory::overlay(Type *one, Type *other) { join({one}, {other}); }

/// A structure that is copied to or from an unknown place is taken to stay what it is.
void Memory::copy(const Value *from, const Value *to) {
  const Object source = objectAt(from), target = objectAt(to);
  auto structureAt = [](const Object &object) {
    return object.pointee ? dyn_cast<StructType>(elementOf(object.pointee)) : nullptr;
  };
  if (structureAt(source) && structureAt(target)) {
    if (structureAt(source) != structureAt(target))
      join(source, {structureAt(target)});
  } else if (source.variable && target.variable && !elementOf(source.type)->isStructTy() &&
             !elementOf(target.type)->isStructTy()) {
    program.flow.connect(ownNodeOf(source.variable), ownNodeOf(target.variable));
  } else if (source.type && target.type) {
    for (const Value *each : {from, to})
      for (const Flow::Node node : contentsOf(each))
        program.expose(node);
  } else {
    escape(from);
    escape(to);
  }
}

void Memory::escape(const Value *address) {
  const Object object = objectAt(address);
  // The fields of a structure are known by its type, wherever its address goes.
  if (!object.type || (object.pointee && elementOf(object.pointee)->isStructTy()))
    return;
  if (object.pointee && !canHoldAddress(object.pointee))
    return;
  if (const Flow::Node node = nodeAt(object, 0, true); exposed.insert(node).second)
    program.expose(node);
}

std::vector<Flow::Node> Memory::contentsOf(const Value *address) {
  const Object object = objectAt(address);
  std::vector<Flow::Node> nodes;
  if (object.type && !object.pointee)
    nodes.push_back(nodeAt(object, 0, true));
  else if (object.type)
    for (uint64_t offset : offsetsIn(object.pointee))
      nodes.push_back(nodeAt(object, offset, true));
  return nodes;
}
