# This file makes the folder a project of its own, so that the repository's install leaves it out.
updateNotifier: false
# The packages come from this repository, and must be copied again after each build.
optimisticRepeatInstall: false
