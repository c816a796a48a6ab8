#include "judge/catalog.h"

#include "engines/common/text.h"
#include "judge/exercises/own/own_exercise.h"

#include <fmt/format.h>

namespace reckoner::judge {

const std::vector<ExercisePtr>& builtInExercises() {
    static const std::vector kAll{blackjackExercise().shared_from_this(), changeExercise().shared_from_this(),
                                  vectorsExercise().shared_from_this(), checkExercise().shared_from_this(),
                                  mateExercise().shared_from_this()};
    return kAll;
}

Result<ExercisePtr> openExercise(std::string_view nameOrFolder, const std::filesystem::path& base) {
    std::vector<ExercisePtr> named = builtInExercises();
    named.push_back(makechangeExercise().shared_from_this());
    std::vector<std::string> names;
    for (const ExercisePtr& exercise : named) {
        if (exercise->name() == lowercase(nameOrFolder)) {
            return exercise;
        }
        names.emplace_back(exercise->name());
    }
    const std::filesystem::path folder = base / nameOrFolder;
    std::error_code absent;
    if (nameOrFolder.empty() || !std::filesystem::is_directory(folder, absent)) {
        return fail(fmt::format("there is no exercise {}; choose {}, or name an exercise's folder", quote(nameOrFolder),
                                listed(names, "or")));
    }
    return readExerciseFolder(folder).map(ownExercise).map_error([&](const Error& error) {
        return Error{fmt::format("cannot read the exercise {}: {}", quote(nameOrFolder), error.message)};
    });
}

} // namespace reckoner::judge
