#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <sstream>

#include "cli/parser.h"
#include "cli/printing.h"
#include "pirbridge/pirbridge.h"

namespace pirbridge::cli {
namespace {

CLI::Option* addOption(CLI::App& app, const Argument& argument) {
  if (bool* const* flag = std::get_if<bool*>(&argument.value)) {
    return app.add_flag(argument.names, **flag, argument.help);
  }
  if (std::string* const* text = std::get_if<std::string*>(&argument.value)) {
    return app.add_option(argument.names, **text, argument.help)->type_name(argument.valueName);
  }
  const bool positional = !argument.names.starts_with('-');
  return app.add_option(argument.names, *std::get<std::vector<std::string>*>(argument.value), argument.help)
      ->type_name(argument.valueName)
      ->allow_extra_args(positional);
}

CLI::Validator validatorOfChoices(const CLI::App& app, const Argument& argument) {
  const CLI::Validator isChoice = CLI::IsMember(argument.choices);
  const auto faultOf = [&app, &argument, isChoice](std::string& value) {
    const bool isOpen = !argument.moreChoicesFrom.empty() && app.count(argument.moreChoicesFrom) > 0;
    return isOpen ? std::string() : isChoice(value);
  };
  return {faultOf, isChoice.get_description()};
}

void addCommand(CLI::App& parent, const Command& command) {
  CLI::App& app = *parent.add_subcommand(command.name, command.summary);
  app.footer(command.examples);
  for (const Argument& argument : command.arguments) {
    CLI::Option* option = addOption(app, argument)->required(argument.required);
    if (!argument.choices.empty()) {
      option->check(validatorOfChoices(app, argument));
    }
    if (!argument.needs.empty()) {
      option->needs(argument.needs);
    }
  }
}

}  // namespace

int parseAndRun(std::span<const Command> commands, const std::vector<std::string>& words) {
  CLI::App app("Translates PaddlePaddle models between the legacy format and Paddle 3's PIR.", "pirbridge");
  app.set_version_flag("--version", std::string("pirbridge ") + version());
  app.require_subcommand(1);
  // On Windows, CLI11 would take /models/old for a flag.
  app.allow_windows_style_options(false);
  app.get_formatter()->column_width(38);
  for (const Command& command : commands) {
    addCommand(app, command);
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend() - 1));
  } catch (const CLI::Success& request) {
    std::ostringstream helpOrVersion;
    app.exit(request, helpOrVersion);
    printOutput(helpOrVersion.str());
    return kDone;
  } catch (const CLI::ParseError& error) {
    throw WrongUsage(error.what());
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) {
      return command.run();
    }
  }
  return kWrongUsage;
}

}  // namespace pirbridge::cli
