# shellcheck shell=bash
# Shared by the other scripts: installs missing Debian packages and builds. All of it talks on standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(
    g++ cmake ninja-build ccache pkg-config libbullet-dev libglm-dev libfmt-dev libexpected-dev
    libtomlplusplus-dev libcli11-dev nlohmann-json3-dev libmuparser-dev libsqlite3-dev libtbb-dev libicu-dev libpng-dev
)
python_packages=(python3-dev pybind11-dev python3-numpy)
test_packages=(
    libgtest-dev libopenmpi-dev openmpi-bin libcereal-dev "${python_packages[@]}" python3-pytest python3-deap python3-scipy
)
viewer=${PHASMID_VIEWER:-ON}
if [[ $viewer != OFF ]]; then
    program_packages+=(
        libglfw3-dev libimgui-dev libstb-dev libepoxy-dev libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
        fonts-inter fonts-jetbrains-mono
    )
    test_packages+=(xvfb xdotool ffmpeg)
fi

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Whether the environment of environment.yml is active. It has all that is needed.
in_conda() {
    [[ -d ${CONDA_PREFIX:-/nowhere}/include/bullet ]]
}

without_root="Without apt or without root, conda-forge has them all: see $root/environment.yml and docs/installing.md."

# Installs those of the named packages that are missing. With none missing it calls neither sudo nor apt.
need_packages() {
    if in_conda; then return; fi
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        # Not Debian's kind of system, so only CMake can tell whether anything is missing.
        mkdir -p "$root/build"
        [[ -x $root/build/phasmid ]] || { command -v cmake >/dev/null && configure; } ||
            die "Phasmid needs these (Debian's names):" "  $*" "$without_root"
        return
    fi
    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=() advice=("Phasmid needs these packages. Please have them installed:" "  apt-get install ${missing[*]}"
        "With PHASMID_VIEWER=OFF in the environment it needs no graphics packages." "$without_root")
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "${advice[@]}"
        as_root=(sudo)
    fi
    echo "Installing what Phasmid needs: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
        >&2 </dev/null || die "${advice[@]}"
    # What was skipped for want of these can now be built.
    if [[ -f $root/build/CMakeCache.txt ]]; then configure; fi
}

# Debian has no Gymnasium. It is plain Python, so conda-forge's serves the system's Python, from build/gymnasium/modules.
need_gymnasium() {
    local folder=$root/build/gymnasium
    if in_conda || [[ -d $folder/modules ]]; then return; fi
    if ! command -v micromamba >/dev/null; then
        echo "Without micromamba there is no Gymnasium, so what needs it is skipped." >&2
        return
    fi
    echo "Installing Gymnasium from conda-forge into $folder" >&2
    micromamba create -y -q -p "$folder" --override-channels -c conda-forge gymnasium python=3.11 >&2
    mkdir "$folder/modules"
    cp -r "$folder"/lib/python3.11/site-packages/{gymnasium,cloudpickle,farama_notifications,typing_extensions.py} \
        "$folder/modules"
}

# Any arguments go to CMake.
# shellcheck disable=SC2120
configure() {
    local options=()
    if [[ ! -f $root/build/CMakeCache.txt ]]; then
        options=(-DCMAKE_UNITY_BUILD=ON)  # Compiling files in batches makes the first build much quicker.
        if command -v ninja >/dev/null; then options+=(-G Ninja); fi
    fi
    # The module is for the Python that has the packages, whichever comes first on the path.
    if ! in_conda && [[ -x /usr/bin/python3 ]]; then options+=(-DPython_EXECUTABLE=/usr/bin/python3); fi
    cmake -S "$root" -B "$root/build" "${options[@]}" --log-level=WARNING "-DPHASMID_VIEWER=$viewer" "$@" >/dev/null
}

# Builds the named targets in build/, quietly if they are up to date. Several callers at once take turns.
build() {
    mkdir -p "$root/build"
    (
        if command -v flock >/dev/null; then flock 9; fi
        if [[ -x $root/build/$1 ]] && grep -qx "PHASMID_VIEWER:BOOL=$viewer" "$root/build/CMakeCache.txt"; then
            log=$(cmake --build "$root/build" --parallel "$(nproc)" --target "$@" 2>&1) || die "$log"
        else
            echo "Building Phasmid. The first time takes a few minutes." >&2
            configure && cmake --build "$root/build" --parallel "$(nproc)" --target "$@" >&2
        fi
    ) 9>"$root/build/.lock" </dev/null
}
