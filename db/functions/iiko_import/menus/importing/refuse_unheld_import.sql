create function iiko_import.refuse_unheld_import(run_id bigint)
returns void
language plpgsql
as $$
declare
    run iiko_import.import_run := (select i from iiko_import.import_run i where i.id = run_id);
    target restaurant.restaurant := (select r from restaurant.restaurant r where r.id = run.restaurant_id);
begin
    if target.status = 'CLOSED' then
        raise sqlstate 'PT409' using message = 'RESTAURANT_CLOSED',
            detail = format('%s is closed for good.', target.name);
    elsif run.accepted_run_id is not null then
        raise sqlstate 'PT409' using message = 'NOT_HELD', detail = 'That import has been accepted already.';
    elsif run.external_menu_id <> target.iiko_external_menu_id then
        raise sqlstate 'PT409' using message = 'NOT_HELD',
            detail = 'The restaurant was switched to another menu meanwhile.';
    end if;
    raise sqlstate 'PT409' using message = 'NOT_HELD',
        detail = 'That reply is no longer held: iiko has sent a different one since.',
        hint = 'Look again before accepting.';
end;
$$;

comment on function iiko_import.refuse_unheld_import is 'Says why a run''s reply can no longer be accepted.';
