// What statement.c takes from assignment.c.

#ifndef UMBER_RESOLVER_STATEMENT_H
#define UMBER_RESOLVER_STATEMENT_H

#include "resolver/resolver.h"

void resolve_assignment(Resolver *r, const Stmt *stmt);
void resolve_increment(Resolver *r, const Stmt *stmt);
void resolve_call_statement(Resolver *r, const Stmt *stmt);

#endif
