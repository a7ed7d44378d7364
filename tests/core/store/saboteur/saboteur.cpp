// Preloaded into muster-cli, this counts the calls by which SQLite changes the disk, and at the chosen one
// kills the process (KILL_AT) or fills the disk (FULL_AT). Between two such calls the disk stays as it is,
// so every moment of a run has a number, and a seed picks the same moments on every machine.
// With NO_FOLDER_SYNC it stands for a drive that cannot sync a folder, and with FAILED_SYNC for one whose
// syncs fail. FULL_ONCE_AT fails only the first write from that call on.
#include <dlfcn.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <utility>

// Not from <csignal>, which would also declare the functions below, with other names for their parameters.
extern "C" int raise(int signal);

namespace {

constexpr int killSignal = 9;
long calls = 0;

bool hasReached(const char* variable) {
    const char* moment = std::getenv(variable);
    return moment != nullptr && calls >= std::atol(moment);
}

template <class Result, class... Arguments>
Result callReal(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

void dieIfDue() {
    if (hasReached("KILL_AT")) {
        raise(killSignal);
    }
}

int countAndCall(const char* name, auto argument) {
    ++calls;
    dieIfDue();
    return callReal<int>(name, argument);
}

int syncUnlessRefused(const char* name, int file) {
    if (struct stat kind{};
        hasReached("NO_FOLDER_SYNC") && fstat(file, &kind) == 0 && S_ISDIR(kind.st_mode)) {
        errno = EINVAL;
        return -1;
    }
    if (hasReached("FAILED_SYNC")) {
        errno = EIO;
        return -1;
    }
    return countAndCall(name, file);
}

[[gnu::destructor]] void reportCalls() {
    std::fprintf(stderr, "calls=%ld\n", calls);
}

} // namespace

extern "C" {

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
    ++calls;
    static bool hasFailed = false;
    if (hasReached("FULL_AT") || (hasReached("FULL_ONCE_AT") && !std::exchange(hasFailed, true))) {
        errno = ENOSPC;
        return -1;
    }
    // The write at which it dies is torn.
    const auto written =
        callReal<ssize_t>("pwrite64", file, bytes, hasReached("KILL_AT") ? size / 2 : size, offset);
    dieIfDue();
    return written;
}

int fsync(int file) {
    return syncUnlessRefused("fsync", file);
}

int fdatasync(int file) {
    return syncUnlessRefused("fdatasync", file);
}

int unlink(const char* path) {
    return countAndCall("unlink", path);
}
}
