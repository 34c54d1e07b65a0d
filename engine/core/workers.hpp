// Work on other threads. TBB stays behind this header because it is slow to compile.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>

namespace cinder {

// Calls `work` for 0 to count - 1 on all cores, and returns when all are done.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

// A thread for each core, for work that the caller does not wait for.
class Workers {
public:
    Workers();
    ~Workers();  // Finishes what was started.
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    [[nodiscard]] std::size_t count() const;

    template <class Work>
    auto start(Work work) {
        auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
        auto result = task->get_future();
        enqueue([task] { (*task)(); });
        return result;
    }

private:
    void enqueue(std::function<void()> work);

    struct Pool;
    std::unique_ptr<Pool> pool_;
};

bool is_ready(const auto& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace cinder
