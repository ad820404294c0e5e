// Work that runs without the interpreter lock, and ends on Ctrl-C, at a timeout or on request.
// Such work must own its data, or only read numbers: other threads may change any Python object in the meantime.
#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <cmath>
#include <exception>
#include <functional>
#include <optional>
#include <stdexcept>
#include <thread>
#include <utility>

namespace py = pybind11;

namespace gridpuzzle::python {

/// Seconds, or none for no limit.
using Timeout = std::optional<double>;
using Stop = const std::function<bool()>&;

/// Holds the interpreter lock released while it lives.
class LongCall {
public:
    /// `stop` is None, or a Python callable that returns true to end the work.
    LongCall(Timeout timeout, py::handle stop)
        : stop_(stop), deadline_(now() + timeout.value_or(HUGE_VAL)), stopped_(ask_python()) {
        release_lock();
    }
    LongCall(const LongCall&) = delete;
    LongCall& operator=(const LongCall&) = delete;
    ~LongCall() { take_lock(); }

    /// Cheap enough for an inner loop: it reads a clock, and takes the lock only 25 times a second.
    bool should_stop() {
        const double time = now();
        if (stopped_ || time >= deadline_) return true;
        if (time < next_poll_) return false;
        stopped_ = locked([this] { return ask_python(); });
        next_poll_ = now() + poll_seconds;
        return stopped_;
    }

    /// From within the work: calls Python, which may start long calls of its own.
    template <class Call>
    static bool locked(const Call& call) {
        LongCall& outer = *unlocked_;
        outer.take_lock();
        const bool answer = call();
        outer.raised_ = PyErr_Occurred() != nullptr;
        outer.release_lock();
        return answer;
    }

    /// Abandons the work of this thread's long call, if it has one and Python has raised an exception in it.
    static void checkpoint() {
        LongCall* const call = unlocked_;
        if (call == nullptr || ++call->steps_ % steps_between_clocks != 0) return;
        if (call->raised_ || (call->should_stop() && call->raised_)) throw std::runtime_error("interrupted");
    }

private:
    static constexpr double poll_seconds = 0.04;
    static constexpr unsigned steps_between_clocks = 256;
    static inline thread_local LongCall* unlocked_ = nullptr;

    static double now() {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    void release_lock() {
        thread_ = PyEval_SaveThread();
        unlocked_ = this;
    }

    /// At exit, Python before 3.14 ends a daemon thread that asks for the lock by unwinding its stack, which would
    /// abort the process. Such a thread sleeps here instead.
    PYBIND11_NOINLINE void take_lock() {
        struct Sleeper {
            bool unwinding = true;
            ~Sleeper() {
                while (unwinding) std::this_thread::sleep_for(std::chrono::hours(1));
            }
        } sleeper;
        unlocked_ = nullptr;
        PyEval_RestoreThread(thread_);
        sleeper.unwinding = false;
    }

    /// Runs the signal handlers and `stop`. What they raise stays set on this thread.
    bool ask_python() const {
        if (PyErr_CheckSignals() != 0) return true;
        if (stop_.is_none()) return false;
        PyObject* const answer = PyObject_CallNoArgs(stop_.ptr());
        const bool stop = answer == nullptr || PyObject_IsTrue(answer) != 0;
        Py_XDECREF(answer);
        return stop;
    }

    py::handle stop_;
    double deadline_;
    double next_poll_ = now() + poll_seconds;
    bool stopped_;
    bool raised_ = PyErr_Occurred() != nullptr;
    unsigned steps_ = 0;
    PyThreadState* thread_ = nullptr;
};

/// Runs `work(should_stop)`. KeyboardInterrupt, or whatever `stop` raised, takes the place of its result or its error.
template <class Work>
auto run_stoppable(Timeout timeout, py::handle stop, const Work& work) {
    std::optional<decltype(work(std::function<bool()>()))> result;
    try {
        LongCall call(timeout, stop);
        result.emplace(work(std::function<bool()>([&call] { return call.should_stop(); })));
    } catch (const std::exception&) {
        if (PyErr_Occurred() == nullptr) throw;
    }
    // A Ctrl-C since the last poll must be raised before the caller puts the result to use.
    if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw py::error_already_set();
    return *std::move(result);
}

/// Runs one pass over data of a limited size, which takes no `stop`. Ctrl-C ends it at a GRIDPUZZLE_CHECKPOINT.
template <class Work>
auto run_unlocked(const Work& work) {
    return run_stoppable({}, Py_None, [&](Stop /*should_stop*/) { return work(); });
}

/// Binds such a pass over a value that other threads may change.
template <class Value, class Pass>
auto on_copy(Pass pass) {
    return
        [pass](const Value& value) { return run_unlocked([&pass, copy = value] { return std::invoke(pass, copy); }); };
}

}  // namespace gridpuzzle::python
