#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compat/loader/node.h"
#include "compat/table.h"

namespace pirbridge::kits {

/// A mapping in an older kit's YAML. Each getter refuses a value of another kind, with the file and line.
class Section {
 public:
  explicit Section(const compat::Node& node) : where_(node.where()), fields_(node.fields()) {}

  const compat::Where& where() const { return where_; }
  const std::vector<compat::Field>& fields() const { return fields_; }
  /// A key without a value counts as absent.
  std::optional<compat::Node> find(std::string_view key) const;
  compat::Node at(std::string_view key) const;
  /// Refuses any other key, since it may change the image.
  void allowOnly(std::initializer_list<std::string_view> keys) const;

  std::string text(std::string_view key, std::string_view otherwise) const;
  Strings texts(std::string_view key) const;
  bool flag(std::string_view key, bool otherwise) const;
  int64_t integer(std::string_view key, std::optional<int64_t> otherwise = {}) const;
  double number(std::string_view key, double otherwise) const;
  /// Two positive integers; one stands for both.
  Ints sides(std::string_view key) const;
  /// One number for each of three channels; one stands for all.
  Floats channels(std::string_view key, std::optional<double> otherwise = {}) const;

 private:
  compat::Where where_;
  std::vector<compat::Field> fields_;
};

/// A YAML file, which must outlive its sections.
class SideConfig {
 public:
  explicit SideConfig(const std::string& path);
  SideConfig(const SideConfig&) = delete;
  SideConfig& operator=(const SideConfig&) = delete;
  ~SideConfig() = default;

  const Section& top() const { return top_; }

 private:
  compat::RuleFile file_;
  Section top_;
};

}  // namespace pirbridge::kits
