create function platform.queue_age(queue text)
returns interval
language plpgsql stable
as $$
declare
    age interval;
begin
    execute format(
        'select now() - min(vt) from pgmq.%I where vt <= now()', pgmq.format_table_name(queue, 'q')
    ) into age;
    return coalesce(age, '0');
end;
$$;

comment on function platform.queue_age is 'How long the oldest due message has waited for a worker.';
