create function iiko_import.lift_key_refusal(key_id bigint)
returns void
language plpgsql
as $$
begin
    update iiko_import.connection_state c set refusal = null, refused_until = null
    where c.connection_id = key_id and c.refusal is not null;
    if found then
        perform iiko_import.schedule_lane(key_id, j.job) from iiko_import.job j;
    end if;
end;
$$;

comment on function iiko_import.lift_key_refusal is 'Resumes the jobs of a key that iiko had refused.';
