create function iiko_import.last_good_state_ends_at(problem_since timestamptz, null_price_since timestamptz)
returns timestamptz
language sql stable
return case
    when problem_since is not null then least(
        problem_since + platform.setting_value('hide_after')::interval,
        null_price_since + platform.setting_value('hide_after_null_price')::interval
    )
end;

comment on function iiko_import.last_good_state_ends_at is
'When a row stops selling from its last good state.';

grant execute on function iiko_import.last_good_state_ends_at to vitrina_staff;
