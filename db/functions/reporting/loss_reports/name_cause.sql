create function reporting.name_cause(cause text)
returns text
language sql stable
return coalesce(platform.say('LOSS_CAUSE.' || lower(cause)), cause);

comment on function reporting.name_cause is 'Why sales were lost, in a few words.';

grant execute on function reporting.name_cause to vitrina_staff;
