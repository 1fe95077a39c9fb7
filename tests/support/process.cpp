#include "tests/support/process.h"

#include <chrono>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace phasmid::test {

Process::Process(std::vector<std::string> command, const std::string& input, const std::string& folder) {
    const std::vector<std::string> files{streams_.write("in", input), streams_.write("out", ""),
                                         streams_.write("err", "")};
    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (std::string& word : command) argv.push_back(word.data());
    argv.push_back(nullptr);

    id_ = fork();
    if (id_ < 0) throw std::runtime_error{"cannot start a process"};
    if (id_ > 0) return;
    for (int stream = 0; stream < 3; ++stream) dup2(open(files[stream].c_str(), O_RDWR), stream);
    if (chdir(folder.c_str()) == 0) execvp(argv[0], argv.data());
    _exit(127);
}

Process::~Process() {
    if (id_ == 0) return;
    send(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::send(int signal) const {
    if (id_ > 0) kill(id_, signal);
}

Finished Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out(), err()};
}

std::vector<std::string> phasmid_command(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program_path().string());
    return arguments;
}

Finished run_phasmid(std::vector<std::string> arguments, const std::string& input) {
    return Process{phasmid_command(std::move(arguments)), input}.wait();
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (std::chrono::steady_clock::now() < deadline) {
        if (condition()) return true;
        usleep(10000);
    }
    return false;
}

}  // namespace phasmid::test
