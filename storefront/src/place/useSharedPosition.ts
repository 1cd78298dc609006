import { useMutation } from "@tanstack/react-query";

import type { Position } from "@/api/types";

/** A desktop's guess by its network can be streets away, and so in another zone. */
const WORST_ACCURACY_METERS = 500;

const locate = () =>
  new Promise<Position>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude, accuracy } }) =>
        accuracy > WORST_ACCURACY_METERS
          ? reject(new Error("The position is too rough."))
          : resolve({ latitude: +latitude.toFixed(6), longitude: +longitude.toFixed(6) }),
      reject,
      { enableHighAccuracy: true, timeout: 10_000, maximumAge: 60_000 },
    ),
  );

export const useSharedPosition = () => useMutation({ mutationFn: locate });
