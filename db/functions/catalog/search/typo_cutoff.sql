create function catalog.typo_cutoff(best_rank numeric)
returns integer
language sql immutable
return case when best_rank >= 1 then 1 else 0 end;

comment on function catalog.typo_cutoff is
'The least rank to show: typos count only when nothing else matches.';

grant execute on function catalog.typo_cutoff to vitrina_admin;
