#include "Callees.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace {

/// A call to a function without a prototype has a type of its own, so the arguments are compared.
bool fits(const Function &function, const CallBase &call) {
  const FunctionType *type = function.getFunctionType();
  const bool hasCount = type->isVarArg() ? call.arg_size() >= type->getNumParams()
                                         : call.arg_size() == type->getNumParams();
  return hasCount && type->getReturnType() == call.getType() &&
         all_of(zip(type->params(), call.args()),
                [](auto pair) { return std::get<0>(pair) == std::get<1>(pair)->getType(); });
}

void addFunctionsIn(const Constant *constant, function_ref<void(const Function *)> add) {
  if (const Function *function = functionNamed(constant))
    add(function);
  else if (!isa<GlobalValue, BlockAddress>(constant))
    for (const Value *operand : constant->operands())
      addFunctionsIn(cast<Constant>(operand), add);
}

bool isOnlyRead(const Value *address) {
  return all_of(address->users(), [](const User *user) {
    return isa<LoadInst>(user) || (isa<GEPOperator>(user) && isOnlyRead(user));
  });
}

/// Follows a pointer back to where its values come from. It gives up wherever one could come from
/// elsewhere, so what it finds is complete.
class Tracer {
public:
  explicit Tracer(const CallBase &call) : call(call) {}

  bool trace(const Value *value) {
    if (const Function *function = functionNamed(value))
      return found.insert(function), true;
    if (isa<ConstantPointerNull, UndefValue>(value) || !seen.insert(value).second)
      return true;
    if (const auto *choice = dyn_cast<SelectInst>(value))
      return trace(choice->getTrueValue()) && trace(choice->getFalseValue());
    if (const auto *phi = dyn_cast<PHINode>(value))
      return all_of(phi->incoming_values(), [&](const Value *each) { return trace(each); });
    if (const auto *load = dyn_cast<LoadInst>(value))
      return traceTable(load->getPointerOperand()) || traceVariable(load->getPointerOperand());
    const auto *parameter = dyn_cast<Argument>(value);
    return parameter && traceParameter(*parameter);
  }

  Functions found;

private:
  bool traceTable(const Value *address) {
    const auto *table = dyn_cast<GlobalVariable>(getUnderlyingObject(address));
    if (!table || !table->hasDefinitiveInitializer())
      return false;
    if (!table->isConstant() && !(table->hasLocalLinkage() && isOnlyRead(table)))
      return false;
    addFunctionsIn(table->getInitializer(), [&](const Function *function) {
      if (fits(*function, call))
        found.insert(function);
    });
    return true;
  }

  /// One that is only read and assigned.
  bool traceVariable(const Value *variable) {
    const auto *global = dyn_cast<GlobalVariable>(variable);
    if (global ? !global->hasLocalLinkage() || !trace(global->getInitializer())
               : !isa<AllocaInst>(variable))
      return false;
    return all_of(variable->users(), [&](const User *user) {
      if (const auto *store = dyn_cast<StoreInst>(user))
        return store->getValueOperand() != variable && trace(store->getValueOperand());
      const auto *instruction = dyn_cast<Instruction>(user);
      return instruction && (isa<LoadInst>(user) || instruction->isLifetimeStartOrEnd());
    });
  }

  /// One of a static function that is only called by name.
  bool traceParameter(const Argument &parameter) {
    const Function &function = *parameter.getParent();
    return function.hasLocalLinkage() && all_of(function.uses(), [&](const Use &use) {
             const auto *caller = dyn_cast<CallBase>(use.getUser());
             return caller && caller->isCallee(&use) && parameter.getArgNo() < caller->arg_size() &&
                    trace(caller->getArgOperand(parameter.getArgNo()));
           });
  }

  const CallBase &call;
  SmallPtrSet<const Value *, 8> seen;
};

bool isAddressTaken(const Value &value) {
  return any_of(value.uses(), [](const Use &use) {
    const User *user = use.getUser();
    if (isa<GlobalAlias>(user))
      return isAddressTaken(*user);
    const auto *call = dyn_cast<CallBase>(user);
    // A function uses its personality routine, and a label its function.
    return call ? !call->isCallee(&use) : !isa<Function, BlockAddress>(user);
  });
}

void addStoredIn(const Value *address, Functions &functions) {
  auto add = [&](const Function *function) { functions.insert(function); };
  for (const User *user : address->users()) {
    if (isa<GetElementPtrInst>(user)) {
      addStoredIn(user, functions);
    } else if (const auto *store = dyn_cast<StoreInst>(user)) {
      if (const Function *function = functionNamed(store->getValueOperand()))
        add(function);
    } else if (const auto *copy = dyn_cast<MemTransferInst>(user)) {
      const auto *source = dyn_cast<GlobalVariable>(copy->getSource());
      if (source && source->hasInitializer())
        addFunctionsIn(source->getInitializer(), add);
    }
  }
}

} // namespace

Callees::Callees(const Module &module) {
  for (const Function &function : module)
    if (isAddressTaken(function))
      addressTaken.push_back(&function);
}

Candidates Callees::of(const CallBase &call) {
  if (Tracer tracer(call); tracer.trace(call.getCalledOperand()))
    return {{tracer.found.begin(), tracer.found.end()}, true};
  std::vector<const Type *> types = {call.getType()};
  for (const Value *argument : call.args())
    types.push_back(argument->getType());
  const auto [entry, isNew] = byType.try_emplace(types);
  if (isNew)
    copy_if(addressTaken, std::back_inserter(entry->second.functions),
            [&](const Function *function) { return fits(*function, call); });
  return entry->second;
}

const Function *functionNamed(const Value *value) {
  return dyn_cast<Function>(value->stripPointerCastsAndAliases());
}

Functions functionsGivenTo(const CallBase &call) {
  Functions functions;
  for (const Value *argument : call.args()) {
    if (!argument->getType()->isPointerTy())
      continue;
    if (isa<AllocaInst>(argument)) {
      addStoredIn(argument, functions);
    } else {
      Tracer tracer(call);
      tracer.trace(argument);
      functions.set_union(tracer.found);
    }
  }
  return functions;
}
