// The entry points of oneTBB's library that src/kernel/parallel.cpp uses, each opening the library when first called;
// cmake/QuickStart.cmake says why. They are oneTBB's stable ABI. Should a later oneTBB need one more, the linker takes
// it from the library, which is then loaded at start as usual.

#include <dlfcn.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include "core/text/failure.hpp"

namespace {

void* entry_point(const char* symbol) {
  static void* const library = dlopen("libtbb.so.12", RTLD_LAZY);
  void* const function = library != nullptr ? dlsym(library, symbol) : nullptr;
  if (function != nullptr) return function;
  using namespace semo::app;
  throw Failure(Fault::environment,
                Text("oneTBB(libtbb.so.12)를 불러올 수 없습니다. libtbb12 패키지를 설치하거나 --threads 1로 실행하세요",
                     "cannot load oneTBB (libtbb.so.12); install libtbb12, or run with --threads 1"));
}

// `Id` gives each entry point a variable of its own.
template <int Id, class Result = void, class... Arguments>
Result forward_to(const char* symbol, Arguments... arguments) {
  static const auto function = reinterpret_cast<Result (*)(Arguments...)>(entry_point(symbol));
  return function(arguments...);
}

}  // namespace

// The ABI passes a reference as a pointer.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
namespace tbb::detail::r1 {

void initialize(d1::task_arena_base& arena) {
  forward_to<__LINE__>("_ZN3tbb6detail2r110initializeERNS0_2d115task_arena_baseE", &arena);
}
void terminate(d1::task_arena_base& arena) {
  forward_to<__LINE__>("_ZN3tbb6detail2r19terminateERNS0_2d115task_arena_baseE", &arena);
}
void execute(d1::task_arena_base& arena, d1::delegate_base& body) {
  forward_to<__LINE__>("_ZN3tbb6detail2r17executeERNS0_2d115task_arena_baseERNS2_13delegate_baseE", &arena, &body);
}
void initialize(d1::task_group_context& context) {
  forward_to<__LINE__>("_ZN3tbb6detail2r110initializeERNS0_2d118task_group_contextE", &context);
}
void destroy(d1::task_group_context& context) {
  forward_to<__LINE__>("_ZN3tbb6detail2r17destroyERNS0_2d118task_group_contextE", &context);
}
void spawn(d1::task& work, d1::task_group_context& context) {
  forward_to<__LINE__>("_ZN3tbb6detail2r15spawnERNS0_2d14taskERNS2_18task_group_contextE", &work, &context);
}
void execute_and_wait(d1::task& work, d1::task_group_context& context, d1::wait_context& wait,
                      d1::task_group_context& waiter) {
  forward_to<__LINE__>(
      "_ZN3tbb6detail2r116execute_and_waitERNS0_2d14taskERNS2_18task_group_contextERNS2_12wait_contextES6_", &work,
      &context, &wait, &waiter);
}
d1::slot_id execution_slot(const d1::execution_data* data) {
  return forward_to<__LINE__, d1::slot_id>("_ZN3tbb6detail2r114execution_slotEPKNS0_2d114execution_dataE", data);
}
void notify_waiters(std::uintptr_t address) { forward_to<__LINE__>("_ZN3tbb6detail2r114notify_waitersEm", address); }
void* allocate(d1::small_object_pool*& pool, std::size_t bytes) {
  return forward_to<__LINE__, void*>("_ZN3tbb6detail2r18allocateERPNS0_2d117small_object_poolEm", &pool, bytes);
}
void* allocate(d1::small_object_pool*& pool, std::size_t bytes, const d1::execution_data& data) {
  return forward_to<__LINE__, void*>("_ZN3tbb6detail2r18allocateERPNS0_2d117small_object_poolEmRKNS2_14execution_dataE",
                                     &pool, bytes, &data);
}
void deallocate(d1::small_object_pool& pool, void* block, std::size_t bytes, const d1::execution_data& data) {
  forward_to<__LINE__>("_ZN3tbb6detail2r110deallocateERNS0_2d117small_object_poolEPvmRKNS2_14execution_dataE", &pool,
                       block, bytes, &data);
}

}  // namespace tbb::detail::r1
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
