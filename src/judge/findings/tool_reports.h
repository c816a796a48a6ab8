#pragma once

#include "judge/findings/finding.h"
#include "judge/run/submission.h"

// Reading what compilers and checkers print. Only places in the submission's own files become findings.
namespace reckoner::judge {

std::vector<Finding> compilerFindings(std::string_view output, const Submission& submission);
/// The innermost line of a traceback or a syntax error, with the exception.
std::vector<Finding> pythonFindings(std::string_view errors, const Submission& submission, FindingKind kind);
std::vector<Finding> sanitizerFindings(std::string_view errors, const Submission& submission);
std::vector<Finding> valgrindFindings(std::string_view errors, const Submission& submission);

} // namespace reckoner::judge
