#include "engine/core/workers.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

namespace cinder {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count == 1) return work(0);
    tbb::parallel_for(std::size_t{0}, count, work);
}

struct Workers::Pool {
    int threads = tbb::info::default_concurrency();
    // TBB counts the calling thread as one of its own, but ours has other things to do.
    tbb::global_control limit{tbb::global_control::max_allowed_parallelism,
                              static_cast<std::size_t>(threads) + 1};
    tbb::task_arena arena{threads, 0};
    tbb::task_group group;
};

Workers::Workers() : pool_(std::make_unique<Pool>()) {}

Workers::~Workers() {
    pool_->arena.execute([this] { pool_->group.wait(); });
}

std::size_t Workers::count() const {
    return pool_->threads;
}

void Workers::enqueue(std::function<void()> work) {
    pool_->arena.enqueue(pool_->group.defer(std::move(work)));
}

}  // namespace cinder
