#include "Classes.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace {

constexpr StringLiteral classNote = "xtc.class";

bool isClassTest(const Function *function) {
  return function && is_contained({Intrinsic::type_test, Intrinsic::public_type_test},
                                  function->getIntrinsicID());
}

/// A class that only one module can see has a node of its own in place of a name.
std::string nameOf(const Metadata *id, unsigned unit) {
  if (const auto *name = dyn_cast<MDString>(id))
    return name->getString().str();
  return std::to_string(unit) + " " + std::to_string(reinterpret_cast<uintptr_t>(id));
}

bool isTypeInfo(const Value *value) {
  return value->stripPointerCasts()->getName().starts_with("_ZTI");
}

} // namespace

void noteClasses(Function &function) {
  SmallVector<CallInst *> tests;
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallInst>(&instruction);
        call && isClassTest(call->getCalledFunction()))
      if (all_of(call->users(), [](const User *user) { return isa<AssumeInst>(user); }))
        tests.push_back(call);
  for (CallInst *test : tests) {
    Metadata *id = cast<MetadataAsValue>(test->getArgOperand(1))->getMetadata();
    if (auto *table = dyn_cast<LoadInst>(test->getArgOperand(0)->stripPointerCasts()))
      table->setMetadata(classNote, MDNode::get(function.getContext(), id));
    for (User *user : make_early_inc_range(test->users()))
      cast<Instruction>(user)->eraseFromParent();
    test->eraseFromParent();
  }
}

void forgetClassTests(Module &module) {
  if (none_of(module, [](const Function &each) { return isClassTest(&each); }))
    return;
  for (Function &function : module)
    noteClasses(function);
  for (Function &function : make_early_inc_range(module))
    if (isClassTest(&function) && function.use_empty())
      function.eraseFromParent();
}

void describeVirtualCall(const CallBase &call, unsigned unit, Site &site) {
  const auto *entry = dyn_cast<LoadInst>(call.getCalledOperand());
  if (!entry)
    return;
  const Value *place = entry->getPointerOperand();
  int slot = 0;
  if (const auto *step = dyn_cast<GetElementPtrInst>(place)) {
    const auto *index = dyn_cast<ConstantInt>(step->getOperand(step->getNumOperands() - 1));
    if (!index || step->getNumIndices() != 1 || !step->getSourceElementType()->isPointerTy())
      return;
    slot = index->getSExtValue(), place = step->getPointerOperand();
  }
  const auto *table = dyn_cast<LoadInst>(place);
  if (!table)
    return;
  // Only a member function is promised an object of some size. A result may come before it.
  const unsigned self = call.hasStructRetAttr() && call.paramHasAttr(0, Attribute::StructRet);
  const MDNode *note = table->getMetadata(classNote);
  if (!note &&
      (call.arg_size() <= self || call.getArgOperand(self) != table->getPointerOperand() ||
       call.getParamDereferenceableBytes(self) + call.getParamDereferenceableOrNullBytes(self) ==
           0))
    return;
  site.slot = slot;
  if (note)
    site.owner = nameOf(note->getOperand(0), unit);
}

bool addClassData(const GlobalVariable &variable, unsigned unit, Program &program,
                  function_ref<int(const Constant *)> routineOf) {
  const auto *parts = dyn_cast<ConstantStruct>(variable.getInitializer());
  if (parts && isTypeInfo(&variable)) {
    std::vector<std::string> &bases = program.bases[variable.getName()];
    for (const Value *part : parts->operands())
      if (isTypeInfo(part))
        bases.push_back(part->stripPointerCasts()->getName().str());
    return true;
  }
  if (!parts ||
      (!variable.getName().starts_with("_ZTV") && !variable.getName().starts_with("_ZTC")))
    return false;

  const DataLayout &layout = variable.getParent()->getDataLayout();
  SmallVector<MDNode *> types;
  variable.getMetadata(LLVMContext::MD_type, types);
  for (unsigned index = 0; index < parts->getNumOperands(); ++index) {
    const auto *entries = dyn_cast<ConstantArray>(parts->getOperand(index));
    if (!entries)
      continue;
    // The functions follow the offsets and the type_info, which is null without RTTI.
    VirtualTable table;
    unsigned first = 0;
    for (; first < entries->getNumOperands() && routineOf(entries->getOperand(first)) < 0; ++first)
      if (isTypeInfo(entries->getOperand(first)))
        table.typeInfo = entries->getOperand(first)->getName();
    for (unsigned at = first; at < entries->getNumOperands(); ++at)
      table.slots.push_back(routineOf(entries->getOperand(at)));
    const uint64_t start = layout.getStructLayout(parts->getType())->getElementOffset(index) +
                           first * layout.getPointerSize();
    for (const MDNode *type : types)
      if (mdconst::extract<ConstantInt>(type->getOperand(0))->getZExtValue() == start)
        table.owners.push_back(nameOf(type->getOperand(1), unit));
    program.tables.push_back(std::move(table));
  }
  return true;
}
