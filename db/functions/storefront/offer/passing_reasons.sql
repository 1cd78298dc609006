create function storefront.passing_reasons()
returns text[]
language sql immutable
return array[
    'STOPPED', 'OUT_OF_HOURS', 'MISSING_TOO_LONG', 'INVALID_TOO_LONG', 'REJECTED_BY_IIKO',
    'REQUIRED_GROUP_EMPTY', 'OUT_OF_IIKO_HOURS', 'NEVER_IN_IIKO_HOURS'
];

comment on function storefront.passing_reasons is
'The reasons that may end by themselves. A variant with no others may stay in sight, marked.';
