// The engine inside gridpuzzle.envs.
#include <gridpuzzle/onet/detail/game/running.hpp>
#include <gridpuzzle/onet/detail/pictures/shapes.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "episodes.hpp"
#include "long_call.hpp"
#include "module.hpp"
#include "onet_casters.hpp"
#include "puzzle_episodes.hpp"

namespace gridpuzzle::python {

/// Episodes that Python holds. While a call has let go of the interpreter lock, no other may touch them.
class SharedEpisodes {
public:
    explicit SharedEpisodes(Episodes episodes) : episodes_(std::move(episodes)) {}

    Episodes& any() {
        if (busy_) detail::fail("another call is still running on this environment: give each thread its own");
        return episodes_;
    }

    Episodes& begun() {
        if (any().have_begun()) return episodes_;
        py::set_error(py::module_::import("gymnasium.error").attr("ResetNeeded"), "call reset() first");
        throw py::error_already_set();
    }

    template <class Work>
    void unlocked(const Work& work) {
        any();
        busy_ = true;
        const std::unique_ptr<bool, void (*)(bool*)> release(&busy_, [](bool* busy) { *busy = false; });
        run_stoppable({}, Py_None, [&](Stop stop) { return work(episodes_, stop), true; });
    }

private:
    Episodes episodes_;
    bool busy_ = false;
};

}  // namespace gridpuzzle::python

namespace pybind11::detail {

template <>
struct type_caster<gridpuzzle::python::Task> : gridpuzzle::python::InstanceCaster<gridpuzzle::python::Task> {};

template <>
struct type_caster<gridpuzzle::python::SharedEpisodes>
    : gridpuzzle::python::InstanceCaster<gridpuzzle::python::SharedEpisodes> {};

}  // namespace pybind11::detail

namespace gridpuzzle::python {
namespace {

using PlainRecord = std::tuple<std::uint64_t, std::int64_t, std::vector<int>>;

constexpr int tries_for_the_first_deal = 20;
constexpr int tries_for_later_deals = 2000;

/// The effort for a deal is bounded, so on a cramped layout some seeds have none. That must not end a long training.
onet::Board solvable_board(const onet::Settings& settings, Rng& rng, int most_tries, Stop stop) {
    for (int tries = 1;; ++tries, rng = Rng(rng())) {
        try {
            return onet::detail::deal_for(settings, rng, stop).board;
        } catch (const Error&) {
            if (tries == most_tries || stop()) throw;
        }
    }
}

/// Also gives a board of the task, which shows that it has one.
std::pair<Task, onet::Board> onet_task(const onet::Settings& settings) {
    onet::detail::check_settings(settings);
    const onet::Board sample = run_stoppable({}, Py_None, [&](Stop stop) {
        Rng rng(0);
        return solvable_board(settings, rng, tries_for_the_first_deal, stop);
    });
    const auto deal = [settings](Rng& rng, Stop stop) {
        return std::make_unique<OnetEpisode>(solvable_board(settings, rng, tries_for_later_deals, stop));
    };
    return {Task{sample.rows(), sample.cols(), OnetEpisode::planes, deal}, sample};
}

Task memory_task(int rows, int cols, int kinds, int trials) {
    const std::vector<int> letters = first_numbers(detail::index(kinds));
    const auto deal = [settings = memory::Settings{rows, cols, trials}, letters](Rng& rng, Stop /*stop*/) {
        return std::make_unique<MemoryEpisode>(memory::Game<int>(settings, letters, rng));
    };
    Rng rng(0);
    deal(rng, nullptr);
    return {rows, cols, MemoryEpisode::planes, deal};
}

Task coins_task(int rows, int cols, bool is_first) {
    const auto deal = [=](Rng& rng, Stop /*stop*/) {
        return std::make_unique<CoinsEpisode>(coins::random_puzzle(rows, cols, rng), is_first);
    };
    Rng rng(0);
    deal(rng, nullptr);
    return {rows, cols, CoinsEpisode::planes_for(is_first), deal};
}

/// pybind11's own constructor allocates two vectors, which would cost more than the rest of a step.
template <class T>
py::object new_array(std::span<const Py_intptr_t> shape, const T* values) {
    const py::detail::npy_api& numpy = py::detail::npy_api::get();
    py::object array = checked(numpy.PyArray_NewFromDescr_(numpy.PyArray_Type_, py::dtype::of<T>().release().ptr(),
                                                           static_cast<int>(shape.size()), shape.data(), nullptr,
                                                           nullptr, 0, nullptr));
    const Py_intptr_t size = std::accumulate(shape.begin(), shape.end(), Py_intptr_t{1}, std::multiplies<>());
    std::memcpy(py::detail::array_proxy(array.ptr())->data, values, static_cast<std::size_t>(size) * sizeof(T));
    return array;
}

/// Copies of the observations and the masks. Those of a single environment have no axis for the episodes.
std::pair<py::object, py::object> seen(const Episodes& episodes, bool is_vector) {
    const auto count = static_cast<Py_intptr_t>(episodes.count());
    const Task& task = episodes.task();
    const std::array<Py_intptr_t, 4> planes{count, task.rows, task.cols, task.planes};
    const std::array<Py_intptr_t, 2> cells{count, Py_intptr_t{task.rows} * task.cols};
    const std::size_t first_axis = is_vector ? 0 : 1;
    return {new_array(std::span(planes).subspan(first_axis), episodes.observations().data()),
            new_array(std::span(cells).subspan(first_axis), episodes.masks().data())};
}

py::tuple step_one(SharedEpisodes& shared, py::handle action) {
    if (PyIndex_Check(action.ptr()) == 0) refuse_type("an action is an int", action);
    int overflow = 0;  // gives -1, which is as illegal
    const std::int64_t number = PyLong_AsLongLongAndOverflow(action.ptr(), &overflow);
    if (number == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
    Episodes& episodes = shared.begun();
    const Step step = episodes.step(0, number);
    const auto [observation, mask] = seen(episodes, false);
    static const py::handle key = PyUnicode_InternFromString("action_mask");
    py::dict info;
    info[key] = mask;
    return py::make_tuple(observation, step.reward, step.terminated, step.truncated, info);
}

auto step_all(SharedEpisodes& shared, const py::array_t<std::int64_t, py::array::c_style>& actions) {
    const auto count = static_cast<py::ssize_t>(shared.begun().count());
    if (actions.size() != count) detail::fail(actions.size(), " actions were given for ", count, " environments");
    py::array_t<double> rewards(count);
    py::array_t<bool> terminated(count);
    py::array_t<bool> truncated(count);
    const auto report = [rewards = rewards.mutable_data(), terminated = terminated.mutable_data(),
                         truncated = truncated.mutable_data()](std::size_t slot, Step step) {
        rewards[slot] = step.reward, terminated[slot] = step.terminated, truncated[slot] = step.truncated;
    };
    const std::span given(actions.data(), static_cast<std::size_t>(count));
    shared.unlocked([&](Episodes& episodes, Stop stop) { episodes.step_all(given, stop, report); });
    const auto [observations, masks] = seen(shared.begun(), true);
    return std::tuple(observations, rewards, terminated, truncated, masks);
}

/// Nothing before the first reset.
std::vector<PlainRecord> records_of(SharedEpisodes& shared) {
    std::vector<PlainRecord> records;
    const Episodes& episodes = shared.any();
    for (std::size_t slot = 0; episodes.have_begun() && slot < episodes.count(); ++slot)
        records.emplace_back(episodes.record(slot).seed, episodes.record(slot).steps, episodes.record(slot).picks);
    return records;
}

void replay_records(SharedEpisodes& shared, const std::vector<PlainRecord>& records) {
    shared.unlocked([&](Episodes& episodes, Stop stop) {
        std::size_t slot = 0;
        for (const auto& [seed, steps, picks] : records) episodes.replay(slot++, {seed, steps, picks}, stop);
    });
}

}  // namespace

void bind_envs(py::module_& module) {
    py::class_<Task>(module, "Task", py::is_final()).def("shape", [](const Task& task) {
        return std::tuple(task.rows, task.cols, task.planes);
    });
    module.def("onet_task", &onet_task);
    module.def("memory_task", &memory_task);
    module.def("coins_task", &coins_task);
    module.def("colour_of_kind", &onet::detail::svg::colour_of);
    module.def("new_episodes", [](const Task& task, std::size_t count, std::int64_t max_steps, std::int64_t limit) {
        return std::make_unique<SharedEpisodes>(Episodes(task, count, max_steps, limit));
    });
    py::class_<SharedEpisodes>(module, "Episodes", py::is_final())
        .def("have_begun", [](SharedEpisodes& shared) { return shared.any().have_begun(); })
        .def("reset",
             [](SharedEpisodes& shared, const Episodes::Seeds& seeds) {
                 shared.unlocked([&](Episodes& episodes, Stop stop) { episodes.reset(seeds, stop); });
             })
        .def("seen", [](SharedEpisodes& shared, bool is_vector) { return seen(shared.begun(), is_vector); })
        .def("step_one", &step_one)
        .def("step_all", &step_all)
        .def("draw", [](SharedEpisodes& shared, std::size_t slot) { return shared.begun().episode(slot).draw(); })
        .def("onet_board",
             [](SharedEpisodes& shared) { return dynamic_cast<const OnetEpisode&>(shared.begun().episode(0)).board(); })
        .def("records", &records_of)
        .def("replay", &replay_records);
}

}  // namespace gridpuzzle::python
