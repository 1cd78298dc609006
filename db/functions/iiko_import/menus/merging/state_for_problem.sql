create function iiko_import.state_for_problem(problem text)
returns iiko_import.entity_state
language sql immutable
return case
    when problem is null then 'OK'::iiko_import.entity_state
    when problem = 'MISSING' then 'MISSING'
    else 'INVALID'
end;

comment on function iiko_import.state_for_problem is 'The state that goes with an issue code.';
