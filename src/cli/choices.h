// The names that flags use for values, which are those of pipeline files.

#pragma once

#include "json/choices.h"
