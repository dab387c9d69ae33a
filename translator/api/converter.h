#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "translator/api/request.h"
#include "translator/files/discovery.h"
#include "translator/files/paths.h"
#include "translator/jobs/job.h"
#include "translator/trees/tree.h"

namespace pirbridge::api {

struct Converted : Conversion {
  /// The release whose format the main program has, if it is PIR.
  std::string target;
  /// A program has parameters, and none were found.
  bool lacksWeights = false;
  /// As kits::Setup::call.
  std::string kitCall;
};

/// Converts the models of one tree, or its only one, and keeps their outputs off each other and off all their inputs.
class Converter {
 public:
  /// Refuses a request that no model could meet.
  Converter(const trees::Tree& tree, const Request& request);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() = default;

  const compat::Table& table() const { return settings_.table; }

  // Neither throws. The member has no fault.
  Converted convert(const trees::Member& member) { return run(member, true); }
  /// Does all the work and writes nothing. The files at the output count only if the user named it.
  Converted rehearse(const trees::Member& member) { return run(member, false); }

 private:
  struct Work;

  Converted run(const trees::Member& member, bool writes);
  void translate(Work& work);
  void fitToKit(Work& work, const std::string& folder) const;
  std::string prefixFor(const trees::Member& member, const files::Model& model) const;
  void place(Work& work, const std::string& prefix, bool writes);
  void sendProgramTo(const std::string& special, Work& work, bool writes) const;
  bool isNamed(const std::string& folder) const;
  bool isInputOfTree(const files::FileId& file);

  const trees::Tree& tree_;
  Destination destination_;
  jobs::Settings settings_;
  /// Loaded for the first model that has further methods.
  std::optional<jobs::Settings> furtherSettings_;
  Manner manner_;
  /// From the prefix of each program that was written to the name of its model.
  std::map<std::string, std::string> owners_;
  /// Gathered when a file is first about to be replaced.
  std::optional<std::set<files::FileId>> treeInputs_;
};

}  // namespace pirbridge::api
