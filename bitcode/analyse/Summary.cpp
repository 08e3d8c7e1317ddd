#include "Summary.h"

#include "Classes.h"
#include "Failure.h"
#include "Library.h"
#include "Memory.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace {

char letterOf(const Type *type) {
  if (type->isIntegerTy())
    return 'A' + std::min(Log2_32_Ceil(type->getIntegerBitWidth()), 20u);
  return type->isVoidTy()            ? 'v'
         : type->isPointerTy()       ? 'p'
         : type->isFloatTy()         ? 'f'
         : type->isFloatingPointTy() ? 'd'
                                     : 's';
}

Signature signatureOf(const FunctionType *type) {
  Signature letters(1, letterOf(type->getReturnType()));
  for (const Type *parameter : type->params())
    letters += letterOf(parameter);
  return type->isVarArg() ? letters + '.' : letters;
}

StringRef symbolOf(const GlobalValue &value) {
  return GlobalValue::dropLLVMManglingEscape(value.getName());
}

const Function *functionNamed(const Value *value) {
  return dyn_cast<Function>(value->stripPointerCastsAndAliases());
}

/// Adds one module to a program.
class Reader {
public:
  Reader(Module &module, unsigned unit, bool trustsNames, Program &program)
      : module(module), unit(unit), program(program), flow(program.flow),
        memory(program, module, trustsNames) {}

  void read(const std::string &place) {
    // The classes of a table of virtual functions are in its metadata.
    check(module.materializeMetadata(), place);
    for (const GlobalAlias &alias : module.aliases())
      if (const Function *function = functionNamed(&alias); function && !alias.hasLocalLinkage())
        program.routines[program.routineCalled(symbolOf(alias))].same = indexOf(*function);
    for (const GlobalIFunc &chooser : module.ifuncs())
      readChooser(chooser);
    for (const GlobalVariable &variable : module.globals())
      readVariable(variable);
    for (Function &function : module) {
      if (function.isDeclaration())
        continue;
      current = indexOf(function);
      Routine &routine = program.routines[current];
      // The body of one that is available_externally is only a hint for the optimiser.
      const bool isCopy =
          routine.hasBody && (function.hasLinkOnceODRLinkage() || function.hasWeakODRLinkage() ||
                              function.hasAvailableExternallyLinkage());
      routine.isDefined |= !function.hasAvailableExternallyLinkage();
      if (isCopy)
        continue;
      check(function.materialize(), place);
      readBody(function, routine);
    }
  }

private:
  unsigned indexOf(const Function &function) {
    const auto [entry, isNew] = indices.try_emplace(&function);
    if (!isNew)
      return entry->second;
    const unsigned index = function.hasLocalLinkage() ? program.addLocalRoutine(symbolOf(function))
                                                      : program.routineCalled(symbolOf(function));
    // A declaration without a prototype says less than the definition.
    if (Routine &routine = program.routines[index];
        routine.signature.empty() || !function.isDeclaration())
      routine.signature = signatureOf(function.getFunctionType());
    return entry->second = index;
  }

  unsigned use(const Function &function) {
    const unsigned index = indexOf(function);
    program.routines[index].isNeeded |= !function.hasExternalWeakLinkage();
    return index;
  }

  /// To its callers, an ifunc is a function that calls whatever its resolver returns.
  void readChooser(const GlobalIFunc &chooser) {
    const unsigned index = program.routineCalled(symbolOf(chooser));
    program.routines[index].isDefined = true;
    if (const Function *resolver = chooser.getResolverFunction()) {
      program.roots.push_back(use(*resolver));
      program.sites.push_back({index, {}, -1, program.resultOf(indexOf(*resolver))});
    }
  }

  void readVariable(const GlobalVariable &variable) {
    if (!variable.hasInitializer())
      return;
    if (variable.getName() == "llvm.global_ctors" || variable.getName() == "llvm.global_dtors")
      for (const Value *entry : variable.getInitializer()->operands())
        if (const Function *function = functionNamed(cast<User>(entry)->getOperand(1)))
          program.roots.push_back(use(*function));
    if (variable.getName().starts_with("llvm."))
      return;
    if (!variable.hasLocalLinkage())
      memory.variableOf(variable).isDefined |= !variable.hasAvailableExternallyLinkage();
    auto routineOf = [&](const Constant *entry) {
      const Function *function = functionNamed(entry);
      return function ? int(use(*function)) : -1;
    };
    if (!addClassData(variable, unit, program, routineOf))
      initialise(variable, variable.getInitializer(), 0);
  }

  void initialise(const GlobalVariable &variable, const Constant *value, uint64_t offset) {
    if (isa<ConstantData>(value))
      return;
    if (!isa<ConstantAggregate>(value))
      return memory.initialise(variable, offset, nodeOf(value));
    auto *structure = dyn_cast<StructType>(value->getType());
    for (const auto &[index, part] : enumerate(value->operands()))
      initialise(
          variable, cast<Constant>(part),
          offset + (structure
                        ? module.getDataLayout().getStructLayout(structure)->getElementOffset(index)
                        : 0));
  }

  void readBody(Function &function, Routine &routine) {
    noteClasses(function);
    routine.hasBody = true;
    routine.size = function.getInstructionCount();
    if (const DISubprogram *source = function.getSubprogram())
      routine.place = {program.fileCalled(source->getFilename()), source->getLine()};
    for (const Instruction &instruction : instructions(function))
      readInstruction(instruction);
    nodes.clear();
    views.clear();
    originals.clear();
    memory.leaveFunction();
  }

  void readInstruction(const Instruction &instruction) {
    noteVariables(instruction);
    if (const auto *store = dyn_cast<StoreInst>(&instruction)) {
      storeTo(store->getPointerOperand(), store->getValueOperand());
    } else if (const auto *call = dyn_cast<CallBase>(&instruction)) {
      readCall(*call);
    } else if (const auto *step = dyn_cast<GetElementPtrInst>(&instruction)) {
      noteView(*step);
    } else if (const auto *leave = dyn_cast<ReturnInst>(&instruction)) {
      if (const Flow::Node node = leave->getReturnValue() ? nodeOf(leave->getReturnValue()) : 0)
        flow.connect(node, program.resultOf(current));
    } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction)) {
      storeTo(instruction.getOperand(0), instruction.getOperand(instruction.getNumOperands() - 1));
    }
  }

  void storeTo(const Value *address, const Value *value) {
    if (const Flow::Node node = nodeOf(value))
      memory.store(node, address, value->getType());
  }

  void noteVariables(const Instruction &instruction) {
    for (const Value *operand : instruction.operands()) {
      const auto *global =
          isa<GlobalVariable, ConstantExpr>(operand) && operand->getType()->isPointerTy()
              ? dyn_cast<GlobalVariable>(getUnderlyingObject(operand))
              : nullptr;
      if (global && global->isDeclaration())
        memory.variableOf(*global).uses.emplace_back(current, placeOf(instruction));
      if (global && global->isDeclaration() && !global->hasExternalWeakLinkage())
        memory.variableOf(*global).isNeeded = true;
    }
  }

  /// Two structures lie over each other if a function uses what one variable points at as both.
  void noteView(const GetElementPtrInst &step) {
    const auto *load = dyn_cast<LoadInst>(step.getPointerOperand());
    auto *type = dyn_cast<StructType>(step.getSourceElementType());
    if (!type || type->isLiteral() || !load || !isa<AllocaInst>(load->getPointerOperand()))
      return;
    // What a variable is only a copy of is the same pointer.
    const Value *variable = load->getPointerOperand();
    if (const AllocaInst *original = originalOf(*cast<AllocaInst>(variable)))
      variable = original;
    SmallVector<Type *, 2> &types = views[variable];
    if (is_contained(types, type))
      return;
    for (Type *other : types)
      memory.overlay(other, type);
    types.push_back(type);
  }

  const AllocaInst *originalOf(const AllocaInst &variable) {
    const auto [entry, isNew] = originals.try_emplace(&variable);
    if (isNew)
      for (const User *user : variable.users())
        if (const auto *store = dyn_cast<StoreInst>(user))
          if (const auto *load = dyn_cast<LoadInst>(store->getValueOperand()))
            entry->second = dyn_cast<AllocaInst>(load->getPointerOperand());
    return entry->second;
  }

  void readCall(const CallBase &call) {
    const Function *callee = functionNamed(call.getCalledOperand());
    Site site{current, placeOf(call)};
    if (callee && callee->isIntrinsic()) {
      if (const auto *copy = dyn_cast<AnyMemTransferInst>(&call))
        memory.copy(copy->getRawSource(), copy->getRawDest());
      if (const std::string name = libraryFunctionFor(*callee); !name.empty()) {
        program.routines[site.callee = program.routineCalled(name)].isNeeded = true;
        program.sites.push_back(std::move(site));
      }
      return;
    }
    site.signature = letterOf(call.getType());
    for (const auto &[index, argument] : enumerate(call.args())) {
      site.signature += letterOf(argument->getType());
      if (const Flow::Node node = nodeOf(argument))
        site.arguments.emplace_back(index, node);
      if (callee && callee->isDeclaration() && argument->getType()->isPointerTy())
        append_range(site.lent, memory.contentsOf(argument));
    }
    if (call.isInlineAsm()) {
      for (const auto &[index, node] : site.arguments)
        flow.connect(node, program.stored);
      return;
    }
    if (const auto *chooser = dyn_cast<GlobalIFunc>(call.getCalledOperand())) {
      site.callee = program.routineCalled(symbolOf(*chooser));
    } else if (callee) {
      site.callee = use(*callee);
    } else {
      site.pointer = nodeOf(call.getCalledOperand());
      site.result = nodeOf(&call);
      describeVirtualCall(call, unit, site);
    }
    program.sites.push_back(std::move(site));
  }

  Place placeOf(const Instruction &instruction) {
    const DILocation *place = instruction.getDebugLoc();
    return place ? Place{program.fileCalled(place->getFilename()), place->getLine()} : Place{};
  }

  /// The node of a value that is used in some other way than as an address to load or store at.
  Flow::Node nodeOf(const Value *value) {
    if (isa<ConstantData>(value) || !memory.canHoldAddress(value->getType()))
      return 0;
    if (const auto *load = dyn_cast<LoadInst>(value))
      return memory.load(load->getPointerOperand(), load->getType());
    if (const auto *parameter = dyn_cast<Argument>(value))
      return program.parameterOf(current, parameter->getArgNo());
    if (const Function *function = isa<GlobalValue>(value) ? functionNamed(value) : nullptr)
      return addressOf(use(*function));
    if (isa<GlobalIFunc>(value))
      return addressOf(program.routineCalled(symbolOf(*cast<GlobalIFunc>(value))));
    if (isa<AllocaInst, GlobalValue, GEPOperator>(value)) {
      memory.escape(value);
      if (const auto *global = dyn_cast<GlobalVariable>(value); global && global->isDeclaration())
        memory.variableOf(*global).isNeeded |= !global->hasExternalWeakLinkage();
      return 0;
    }
    if (const auto known = nodes.find(value); known != nodes.end())
      return known->second;
    if (const auto *call = dyn_cast<CallBase>(value))
      return nodes[value] = resultOf(*call);
    if (isa<AtomicRMWInst, AtomicCmpXchgInst>(value)) {
      const auto *exchange = cast<Instruction>(value);
      return memory.load(exchange->getOperand(0), exchange->getOperand(1)->getType());
    }
    if (isa<VAArgInst>(value))
      return program.loaded;
    // What is left is computed from its operands. The node comes first, as a phi may lead to
    // itself.
    const auto *user = dyn_cast<User>(value);
    const Flow::Node node = nodes[value] =
        user && !isa<BlockAddress, LandingPadInst>(value) ? flow.add() : 0;
    if (node)
      for (const Value *operand : user->operands())
        flow.connect(nodeOf(operand), node);
    return node;
  }

  Flow::Node addressOf(unsigned routine) {
    program.routines[routine].isAddressTaken = true;
    return program.addressOf(routine);
  }

  Flow::Node resultOf(const CallBase &call) {
    const Function *callee = functionNamed(call.getCalledOperand());
    if (call.isInlineAsm() || isa<GlobalIFunc>(call.getCalledOperand()))
      return program.loaded;
    if (!callee)
      return flow.add();
    if (callee->isIntrinsic())
      return call.arg_size() > 0 ? nodeOf(call.getArgOperand(0)) : 0;
    StringRef name;
    if (isLookup(symbolOf(*callee)) && call.arg_size() > 1 &&
        getConstantStringInfo(call.getArgOperand(1), name))
      return addressOf(program.routineCalled(name));
    return program.resultOf(indexOf(*callee));
  }

  Module &module;
  const unsigned unit;
  Program &program;
  Flow &flow;
  Memory memory;
  DenseMap<const Function *, unsigned> indices;
  /// These are of the function that is being read.
  unsigned current = 0;
  DenseMap<const Value *, Flow::Node> nodes;
  DenseMap<const Value *, SmallVector<Type *, 2>> views;
  DenseMap<const AllocaInst *, const AllocaInst *> originals;
};

} // namespace

void summarise(ArrayRef<Piece> pieces, Program &program) {
  // `extract` merges modules, and LLVM then gives structures of one layout the name of the first.
  const bool trustsNames =
      none_of(pieces, [](const Piece &each) { return each.isWhole && isMerged(each); });
  for (const auto &[unit, piece] : enumerate(pieces)) {
    auto context = std::make_unique<LLVMContext>();
    context->setDiscardValueNames(true);
    auto module = load(piece, *context, Bodies::Skip);
    Reader(*module, unit, trustsNames, program).read(piece.place);
    // The process ends soon after the last, and freeing a large module takes a good part of its
    // time.
    if (unit + 1 == pieces.size())
      module.release(), context.release();
  }
}
