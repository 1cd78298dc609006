create function iiko_import.import_outcome(status iiko_import.run_status, counts jsonb)
returns text
language sql immutable
return case
    when status = 'RUNNING' then 'RUNNING'
    when status = 'FAILED' then 'FAILED'
    when status = 'SUCCEEDED_WITH_WARNINGS' then 'WITH_ISSUES'
    when counts ? 'unchanged' then 'UNCHANGED'
    else 'APPLIED'
end;

comment on function iiko_import.import_outcome is 'What an import came to, in one word.';

grant execute on function iiko_import.import_outcome to vitrina_staff;
