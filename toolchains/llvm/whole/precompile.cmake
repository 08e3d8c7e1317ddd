# Most of the time that one of LLVM's files takes goes into headers that its whole library shares.
# Precompiling them for each of the larger libraries makes the build two to three times faster.

function(precompile headers)
  set(flags -fno-exceptions -funwind-tables -fno-rtti)
  if(NOT LLVM_ENABLE_UNWIND_TABLES)
    set(flags -fno-exceptions -fno-unwind-tables -fno-asynchronous-unwind-tables -fno-rtti)
  endif()
  list(TRANSFORM headers REPLACE "(.+)" "$<$<COMPILE_LANGUAGE:CXX>:<\\1$<ANGLE-R>>")
  foreach(library IN LISTS ARGN)
    if(TARGET obj.${library})
      set(library obj.${library})
    endif()
    target_precompile_headers(${library} PRIVATE ${headers})
    target_compile_options(${library} PRIVATE
      # In a library that also has C, LLVM sets these file by file, which misses the header.
      "$<$<COMPILE_LANGUAGE:CXX>:${flags}>"
      # With no time in the precompiled header, ccache finds it the same from one build to the next.
      "$<$<COMPILE_LANG_AND_ID:CXX,Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
  endforeach()
endfunction()

set(support
  llvm/ADT/DenseMap.h llvm/ADT/SmallString.h llvm/ADT/STLExtras.h llvm/ADT/StringExtras.h
  llvm/ADT/StringMap.h llvm/Support/Error.h llvm/Support/raw_ostream.h)
precompile("${support}"
  LLVMBinaryFormat LLVMDebugInfoCodeView LLVMDebugInfoDWARF LLVMDebugInfoPDB LLVMMC LLVMMCParser
  LLVMObjCopy LLVMObject LLVMProfileData LLVMRemarks LLVMSupport LLVMTargetParser LLVMTextAPI
  llvm-tblgen clangBasic clangLex)

set(ir ${support} llvm/IR/IRBuilder.h llvm/IR/IntrinsicInst.h llvm/IR/Module.h llvm/IR/PassManager.h
  llvm/Support/CommandLine.h)
precompile("${ir}" LLVMCore)
precompile("${ir};llvm/Analysis/TargetLibraryInfo.h;llvm/IR/Dominators.h"
  LLVMAnalysis LLVMCoroutines LLVMInstCombine LLVMInstrumentation LLVMipo LLVMObjCARCOpts
  LLVMScalarOpts LLVMTransformUtils LLVMVectorize)

set(machine ${ir} llvm/CodeGen/MachineFunction.h llvm/CodeGen/MachineFunctionPass.h
  llvm/CodeGen/TargetInstrInfo.h)
precompile("${machine}" LLVMCodeGen)
precompile("${machine};llvm/CodeGen/TargetLowering.h" LLVMAsmPrinter LLVMGlobalISel LLVMSelectionDAG)
foreach(library LLVMMipsCodeGen LLVMPowerPCCodeGen LLVMX86CodeGen)
  if(TARGET ${library})
    precompile("${machine};llvm/CodeGen/TargetLowering.h" ${library})
  endif()
endforeach()

set(ast clang/AST/ASTContext.h clang/AST/Attr.h clang/AST/DeclObjC.h clang/AST/DeclTemplate.h
  clang/AST/ExprCXX.h)
precompile("${ast}" clangAnalysis clangAST clangFrontend)
precompile("${ast};clang/Lex/Preprocessor.h;clang/Sema/Sema.h" clangParse clangSema clangSerialization)
precompile(CodeGenFunction.h clangCodeGen)
precompile("clang/Driver/Compilation.h;clang/Driver/Driver.h;clang/Driver/ToolChain.h" clangDriver)
precompile("InputFiles.h;OutputSections.h;SymbolTable.h;SyntheticSections.h;Target.h" lldELF)

# Those headers would make a name in each of these ambiguous.
set_source_files_properties(
  "${XTC_SOURCE}/clang/lib/CodeGen/CGLoopInfo.cpp"
  "${XTC_SOURCE}/clang/lib/Frontend/TextDiagnostic.cpp"
  TARGET_DIRECTORY clangCodeGen clangFrontend PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
