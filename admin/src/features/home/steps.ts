import type { ComponentType } from "react";

import { DoneStep, DraftStep, PublishStep } from "./catalogSteps";
import { FranchiseeStep, ImportStep, KeyStep, LegalEntityStep, OpenStep, RestaurantsStep } from "./iikoSteps";
import type { StepProps } from "./setup";

const step = <Name extends string>(
  name: Name,
  Body: ComponentType<StepProps>,
  needs: string[],
  isHeadOffices = false,
) => ({
  name,
  Body,
  needs,
  isHeadOffices,
});

export const STEPS = [
  step("FRANCHISEE", FranchiseeStep, ["franchise.write"], true),
  step("LEGAL_ENTITY", LegalEntityStep, ["legal_entity.write"]),
  step("KEY", KeyStep, ["franchise.read", "secrets.write"]),
  step("RESTAURANTS", RestaurantsStep, []),
  step("OPEN", OpenStep, ["restaurant.write"]),
  step("IMPORT", ImportStep, []),
  step("DRAFT", DraftStep, ["catalog.write"], true),
  step("PHOTOS", PublishStep, ["catalog.write"], true),
  step("PUBLISH", PublishStep, ["catalog.write"], true),
  step("DONE", DoneStep, []),
];
