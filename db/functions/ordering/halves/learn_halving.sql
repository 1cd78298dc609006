create function ordering.learn_halving(trial ordering.till_trial, sent ordering."order")
returns text
language plpgsql
as $$
declare
    went_whole boolean := ordering.half_multiplier(sent.restaurant_id) = 2;
begin
    if trial.finding = 'PASSED' then
        perform iiko_import.record_halving(
            sent.restaurant_id, case when went_whole then 'HALVES' else 'ADDS' end
        );
    elsif trial.finding <> 'OTHER_TOTAL' then
        return trial.finding;
    elsif went_whole and trial.till_total = sent.total + ordering.halves_total(sent.id) then
        perform iiko_import.record_halving(sent.restaurant_id, 'ADDS');
        return 'HALVES_ADDED';
    else
        perform iiko_import.record_halving(sent.restaurant_id, 'OTHER');
    end if;
    return trial.finding;
end;
$$;

comment on function ordering.learn_halving is
'Keeps what a trial has shown of how a till prices halves, and gives its finding.';
