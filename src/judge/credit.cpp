#include "judge/credit.h"

#include <algorithm>
#include <map>

namespace reckoner::judge {
namespace {

constexpr std::size_t kSampleSize = 48;
constexpr double kForWholeGroups = 0.3;
/// Their answers are printed in the statement.
constexpr double kSamplesWeight = 0.25;
constexpr double kSampleSeconds = 0.5;
/// After so many runs have been stopped at a limit, the rest of the group, or of the suite, counts as failed.
constexpr int kOverrunsInGroup = 2;
constexpr int kOverrunsInAll = 6;

struct Weights {
    double tried = 0;
    double passed = 0;

    void add(double weight, bool passes) {
        tried += weight;
        passed += passes ? weight : 0;
    }
    double share() const { return tried > 0 ? passed / tried : 0; }
};

class CreditTally {
public:
    CreditTally(Tester& tester, const std::function<bool()>& abandon) : tester_(tester), abandon_(abandon) {}

    Result<void> add(const Group& group, GroupStatus status, bool mayRun) {
        const auto tests = tester_.suite().someTests(group, kSampleSize);
        const double weight = &group == tester_.exercise().groups().data() ? kSamplesWeight : 1;
        wholeGroups_.add(tests.empty() ? 0 : weight, status == GroupStatus::Passed);
        const int mostOverruns = std::min(overruns_ + kOverrunsInGroup, kOverrunsInAll);
        for (const TestCase* test : tests) {
            const auto passed = status != GroupStatus::Passed && mayRun && overruns_ < mostOverruns
                                    ? passes(*test)
                                    : Result<bool>(status == GroupStatus::Passed);
            if (!passed) {
                return fail(passed.error());
            }
            all_.add(weight / static_cast<double>(tests.size()), *passed);
            if (const auto answer = tester_.exercise().answer(test->input)) {
                byAnswer_[std::hash<std::string>{}(*answer)].add(weight / static_cast<double>(tests.size()), *passed);
            }
        }
        return {};
    }

    double credit() const {
        return beyondGuessing() * (1 - kForWholeGroups + (kForWholeGroups * wholeGroups_.share()));
    }

private:
    /// A right output earns its share whatever the exit status, which costs only that of the whole groups.
    Result<bool> passes(TestCase test) {
        test.forgivesExitStatus = true;
        return tester_.attempt(tester_.hurried(test, kSampleSeconds), abandon_)
            .map([this](const std::optional<Failure>& failure) {
                overruns_ +=
                    failure && (failure->verdict == Verdict::TimeLimit || failure->verdict == Verdict::OutputLimit) ? 1
                                                                                                                    : 0;
                return !failure;
            });
    }

    /// The share passed of tests with other answers than the commonest, less that failed of those with it, so that
    /// neither a constant nor a coin earns anything.
    double beyondGuessing() const {
        Weights commonest;
        for (const auto& [answer, weights] : byAnswer_) {
            commonest = weights.tried > commonest.tried ? weights : commonest;
        }
        const Weights others{all_.tried - commonest.tried, all_.passed - commonest.passed};
        if (others.tried < 1e-9) {
            return all_.share();
        }
        return std::max(0.0,
                        others.share() - (std::min(1.0, commonest.tried / others.tried) * (1 - commonest.share())));
    }

    Tester& tester_;
    const std::function<bool()>& abandon_;
    Weights all_;
    Weights wholeGroups_;
    std::map<std::size_t, Weights> byAnswer_;
    int overruns_ = 0;
};

} // namespace

Result<double> creditEarned(const std::vector<GroupResult>& results, Tester& tester, bool triesAll,
                            const std::function<bool()>& abandon) {
    if (std::ranges::none_of(results, &GroupResult::countsAsFailed)) {
        return 1;
    }
    CreditTally tally(tester, abandon);
    for (std::size_t index = 0; index < results.size(); ++index) {
        const GroupResult& result = results[index];
        if (result.advice) {
            continue;
        }
        if (const auto added = tally.add(*tester.suite().groups()[index], result.status, triesAll || result.failure);
            !added) {
            return fail(added.error());
        }
    }
    return tally.credit();
}

} // namespace reckoner::judge
