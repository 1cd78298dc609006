create function ordering.on_till_check_due(event jsonb)
returns void
language plpgsql
as $$
declare
    checked ordering.till_check;
    fetched iiko_import.freshness;
    till iiko_import.silent_till;
    is_late boolean;
    failure jsonb;
begin
    select * into checked from ordering.till_check c
    where c.id = (event ->> 'till_check_id')::bigint and c.sent_at is null and c.error is null for update;
    if not found then
        return;
    end if;
    select * into fetched from iiko_import.freshness f
    where (f.restaurant_id, f.job) = (checked.restaurant_id, 'ORDER_TERMS')
        and f.answered_at >= checked.started_at;
    select * into till from iiko_import.silent_till t where t.restaurant_id = checked.restaurant_id;
    -- Orders that came much later than the warning would take the kitchen by surprise.
    is_late := checked.started_at < now() - interval '1 minute';

    -- A sleeping till has been asked to wake, so it is given that minute.
    if found and (is_late or not till.is_asleep) then
        failure := platform.sentence('TILL_CHECK.offline');
    elsif is_late then
        failure := platform.sentence('TILL_CHECK.no_terms');
    elsif fetched.job is null or till.is_asleep then
        perform platform.publish('till_check_due', event, not_before => clock_timestamp() + '500 ms');
        return;
    elsif fetched.error is not null then
        failure := fetched.cause;
    elsif not exists (select from ordering.test_order_terms(checked.restaurant_id)) then
        failure := platform.sentence('TILL_CHECK.no_pickup');
    else
        perform ordering.reopen_halves(checked.restaurant_id);
        perform ordering.send_trials(checked);
        if not exists (select from ordering."order" o where o.till_check_id = checked.id) then
            failure := platform.sentence('TILL_CHECK.nothing_on_sale');
        end if;
    end if;

    update ordering.till_check c
    set phone = null, error = failure, sent_at = case when failure is null then now() end
    where c.id = checked.id;
    perform platform.publish(
        'till_check_ended', jsonb_build_object('restaurant_id', checked.restaurant_id),
        not_before => case when failure is null then now() + interval '2 minutes' end
    );
end;
$$;

comment on function ordering.on_till_check_due is
'Sends a check''s orders once iiko has said how to, or records why it cannot.';
